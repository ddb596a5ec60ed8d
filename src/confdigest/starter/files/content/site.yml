# Every setting is optional.
title: My conference digest
description: The papers that mattered, and why.
# Where the site will be published. The feed, the sitemap and link previews need it.
# base_url: https://example.org/digest/

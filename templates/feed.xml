<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ site.base_url }}</id>
<title>{{ site.settings.title }}</title>
{% if site.settings.description %}
<subtitle>{{ site.settings.description }}</subtitle>
{% endif %}
<link href="{{ site.base_url }}"/>
<link rel="self" type="application/atom+xml" href="{{ site.base_url }}feed.xml"/>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>{{ site.settings.title }}</name></author>
{% for item in items %}
<entry>
<id>{{ item.digest.page|full_url(site.base_url) }}</id>
<title>{{ item.digest.title }}</title>
<link href="{{ item.digest.page|full_url(site.base_url) }}"/>
<updated>{{ item.date }}T00:00:00Z</updated>
{% if item.digest.byline %}
<author><name>{{ item.digest.byline }}</name></author>
{% endif %}
{% if item.digest.summary %}
<summary>{{ item.digest.summary }}</summary>
{% endif %}
<content type="html">{{ item.html }}</content>
</entry>
{% endfor %}
</feed>

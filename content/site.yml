title: The Conference Digest
description: What mattered at ICLR and NeurIPS, from the prize papers to the figures behind them.

# The papers that the awards and digests name. A full list dropped into this folder merges with them.
- id: 6Mxhg9PtDE
  title: Safety Alignment Should be Made More Than Just a Few Tokens Deep
  authors: Xiangyu Qi; Ashwinee Panda; Kaifeng Lyu; Xiao Ma; Subhrajit Roy; Ahmad Beirami; Prateek Mittal; Peter Henderson
  area: alignment, fairness, safety, privacy, and societal considerations
  decision: oral
  url: https://openreview.net/forum?id=6Mxhg9PtDE

- id: tPNHOoZFl9
  title: Learning Dynamics of LLM Finetuning
  authors: Yi Ren; Danica J. Sutherland
  area: foundation or frontier models, including LLMs
  decision: oral
  url: https://openreview.net/forum?id=tPNHOoZFl9

- id: HvSytvg3Jh
  title: 'AlphaEdit: Null-Space Constrained Knowledge Editing for Language Models'
  authors: Junfeng Fang; Houcheng Jiang; Kun Wang; Yunshan Ma; Jie Shi; Xiang Wang; Xiangnan He; Tat-Seng Chua
  area: alignment, fairness, safety, privacy, and societal considerations
  decision: oral
  url: https://openreview.net/forum?id=HvSytvg3Jh

- id: HD6bWcj87Y
  title: Data Shapley in One Training Run
  authors: Jiachen T. Wang; Prateek Mittal; Dawn Song; Ruoxi Jia
  area: interpretability and explainable AI
  decision: oral
  url: https://openreview.net/forum?id=HD6bWcj87Y

- id: Ha6RTeWMd0
  title: 'SAM 2: Segment Anything in Images and Videos'
  authors: Nikhila Ravi; Valentin Gabeur; Yuan-Ting Hu; Ronghang Hu; Chaitanya Ryali; Tengyu Ma; Haitham Khedr; Roman Rädle; Chloe Rolland; Laura Gustafson; Eric Mintun; Junting Pan; Kalyan Vasudev Alwala; Nicolas Carion; Chao-Yuan Wu; Ross Girshick; Piotr Dollar; Christoph Feichtenhofer
  area: applications to computer vision, audio, language, and other modalities
  decision: oral
  url: https://openreview.net/forum?id=Ha6RTeWMd0

- id: vo9t20wsmd
  title: Faster Cascades via Speculative Decoding
  authors: Harikrishna Narasimhan; Wittawat Jitkrittum; Ankit Singh Rawat; Seungyeon Kim; Neha Gupta; Aditya Krishna Menon; Sanjiv Kumar
  area: generative models
  decision: oral
  url: https://openreview.net/forum?id=vo9t20wsmd

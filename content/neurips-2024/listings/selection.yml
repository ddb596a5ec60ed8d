# The papers that the awards and digests name. A full list dropped into this folder merges with them.
- id: gojL67CfS8
  title: 'Visual Autoregressive Modeling: Scalable Image Generation via Next-Scale Prediction'
  authors: Keyu Tian; Yi Jiang; Zehuan Yuan; Bingyue Peng; Liwei Wang
  area: generative_models
  decision: oral
  url: https://openreview.net/forum?id=gojL67CfS8

- id: J2wI2rCG2u
  title: 'Stochastic Taylor Derivative Estimator: Efficient amortization for arbitrary differential operators'
  authors: Zekun Shi; Zheyuan Hu; Min Lin; Kenji Kawaguchi
  area: machine_learning_for_physical_sciences
  decision: oral
  url: https://openreview.net/forum?id=J2wI2rCG2u

- id: 0NMzBwqaAJ
  title: Not All Tokens Are What You Need for Pretraining
  authors: Zhenghao Lin; Zhibin Gou; Yeyun Gong; Xiao Liu; Yelong Shen; Ruochen Xu; Chen Lin; Yujiu Yang; Jian Jiao; Nan Duan; Weizhu Chen
  area: natural_language_processing
  decision: oral
  url: https://openreview.net/forum?id=0NMzBwqaAJ

- id: bg6fVPVs3s
  title: Guiding a Diffusion Model with a Bad Version of Itself
  authors: Tero Karras; Miika Aittala; Tuomas Kynkäänniemi; Jaakko Lehtinen; Timo Aila; Samuli Laine
  area: diffusion_based_models
  decision: oral
  url: https://openreview.net/forum?id=bg6fVPVs3s

- id: DFr5hteojx
  title: 'The PRISM Alignment Dataset: What Participatory, Representative and Individualised Human Feedback Reveals About the Subjective and Multicultural Alignment of Large Language Models'
  authors: Hannah Rose Kirk; Alexander Whitefield; Paul Röttger; Andrew Bean; Katerina Margatina; Juan Ciro; Rafael Mosquera; Max Bartolo; Adina Williams; He He; Bertie Vidgen; Scott A. Hale
  track: datasets-and-benchmarks
  decision: oral
  url: https://openreview.net/forum?id=DFr5hteojx

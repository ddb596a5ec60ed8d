# The papers that the awards and digests name. A full list dropped into this folder merges with them.
- id: ANvmVS2Yr0
  title: Generalization in diffusion models arises from geometry-adaptive harmonic representations
  authors: Zahra Kadkhodaie; Florentin Guth; Eero P Simoncelli; Stéphane Mallat
  area: generative models
  decision: oral
  url: https://openreview.net/forum?id=ANvmVS2Yr0

- id: sFyTZEqmUY
  title: Learning Interactive Real-World Simulators
  authors: Sherry Yang; Yilun Du; Seyed Kamyar Seyed Ghasemipour; Jonathan Tompson; Leslie Pack Kaelbling; Dale Schuurmans; Pieter Abbeel
  area: applications to robotics, autonomy, planning
  decision: oral
  url: https://openreview.net/forum?id=sFyTZEqmUY

- id: PdaPky8MUn
  title: 'Never Train from Scratch: Fair Comparison of Long-Sequence Models Requires Data-Driven Priors'
  authors: Ido Amos; Jonathan Berant; Ankit Gupta
  area: unsupervised, self-supervised, semi-supervised, and supervised representation learning
  decision: oral
  url: https://openreview.net/forum?id=PdaPky8MUn

- id: zMPHKOmQNb
  title: Protein Discovery with Discrete Walk-Jump Sampling
  authors: Nathan C. Frey; Dan Berenberg; Karina Zadorozhny; Joseph Kleinhenz; Julien Lafrance-Vanasse; Isidro Hotzel; Yan Wu; Stephen Ra; Richard Bonneau; Kyunghyun Cho; Andreas Loukas; Vladimir Gligorijevic; Saeed Saremi
  area: applications to physical sciences (physics, chemistry, biology, etc.)
  decision: oral
  url: https://openreview.net/forum?id=zMPHKOmQNb

- id: 2dnO3LLiJ1
  title: Vision Transformers Need Registers
  authors: Timothée Darcet; Maxime Oquab; Julien Mairal; Piotr Bojanowski
  area: unsupervised, self-supervised, semi-supervised, and supervised representation learning
  decision: oral
  url: https://openreview.net/forum?id=2dnO3LLiJ1

- id: Ouj6p4ca60
  title: Amortizing intractable inference in large language models
  authors: Edward J Hu; Moksh Jain; Eric Elmoznino; Younesse Kaddar; Guillaume Lajoie; Yoshua Bengio; Nikolay Malkin
  area: probabilistic methods (Bayesian methods, variational inference, sampling, UQ, etc.)
  decision: oral
  url: https://openreview.net/forum?id=Ouj6p4ca60

- id: cc8h3I3V4E
  title: Approximating Nash Equilibria in Normal-Form Games via Stochastic Optimization
  authors: Ian Gemp; Luke Marris; Georgios Piliouras
  area: general machine learning (i.e., none of the above)
  decision: oral
  url: https://openreview.net/forum?id=cc8h3I3V4E

- id: HSKaGOi7Ar
  title: 'Beyond Weisfeiler-Lehman: A Quantitative Framework for GNN Expressiveness'
  authors: Bohang Zhang; Jingchu Gai; Yiheng Du; Qiwei Ye; Di He; Liwei Wang
  area: unsupervised, self-supervised, semi-supervised, and supervised representation learning
  decision: oral
  url: https://openreview.net/forum?id=HSKaGOi7Ar

- id: g7ohDlTITL
  title: Flow Matching on General Geometries
  authors: Ricky T. Q. Chen; Yaron Lipman
  area: learning on graphs and other geometries & topologies
  decision: oral
  url: https://openreview.net/forum?id=g7ohDlTITL

- id: Yen1lGns2o
  title: Is ImageNet worth 1 video? Learning strong image encoders from 1 long unlabelled video
  authors: Shashanka Venkataramanan; Mamshad Nayeem Rizve; Joao Carreira; Yuki M Asano; Yannis Avrithis
  area: unsupervised, self-supervised, semi-supervised, and supervised representation learning
  decision: oral
  url: https://openreview.net/forum?id=Yen1lGns2o

- id: TpD2aG1h0D
  title: 'Meta Continual Learning Revisited: Implicitly Enhancing Online Hessian Approximation via Variance Reduction'
  authors: Yichen Wu; Long-Kai Huang; Renzhen Wang; Deyu Meng; Ying Wei
  area: transfer learning, meta learning, and lifelong learning
  decision: oral
  url: https://openreview.net/forum?id=TpD2aG1h0D

- id: uNrFpDPMyo
  title: 'Model Tells You What to Discard: Adaptive KV Cache Compression for LLMs'
  authors: Suyu Ge; Yunan Zhang; Liyuan Liu; Minjia Zhang; Jiawei Han; Jianfeng Gao
  area: representation learning for computer vision, audio, language, and other modalities
  decision: oral
  url: https://openreview.net/forum?id=uNrFpDPMyo

- id: KS8mIvetg2
  title: Proving Test Set Contamination in Black-Box Language Models
  authors: Yonatan Oren; Nicole Meister; Niladri S. Chatterji; Faisal Ladhak; Tatsunori Hashimoto
  area: societal considerations including fairness, safety, privacy
  decision: oral
  url: https://openreview.net/forum?id=KS8mIvetg2

- id: pOoKI3ouv1
  title: Robust agents learn causal world models
  authors: Jonathan Richens; Tom Everitt
  area: causal reasoning
  decision: oral
  url: https://openreview.net/forum?id=pOoKI3ouv1

- id: aN4Jf6Cx69
  title: The mechanistic basis of data dependence and abrupt learning in an in-context classification task
  authors: Gautam Reddy
  area: general machine learning (i.e., none of the above)
  decision: oral
  url: https://openreview.net/forum?id=aN4Jf6Cx69

- id: HhfcNgQn6p
  title: Towards a statistical theory of data selection under weak supervision
  authors: Germain Kolossov; Andrea Montanari; Pulkit Tandon
  area: unsupervised, self-supervised, semi-supervised, and supervised representation learning
  decision: oral
  url: https://openreview.net/forum?id=HhfcNgQn6p

- id: gU58d5QeGv
  title: 'Würstchen: An Efficient Architecture for Large-Scale Text-to-Image Diffusion Models'
  authors: Pablo Pernias; Dominic Rampas; Mats Leon Richter; Christopher Pal; Marc Aubreville
  area: generative models
  decision: oral
  url: https://openreview.net/forum?id=gU58d5QeGv

- id: awWpHnEJDw
  title: The Hidden Language of Diffusion Models
  authors: Hila Chefer; Oran Lang; Mor Geva; Volodymyr Polosukhin; Assaf Shocher; michal Irani; Inbar Mosseri; Lior Wolf
  area: visualization or interpretation of learned representations
  decision: poster
  url: https://openreview.net/forum?id=awWpHnEJDw

- id: ph04CRkPdC
  title: 'Think before you speak: Training Language Models With Pause Tokens'
  authors: Sachin Goyal; Ziwei Ji; Ankit Singh Rawat; Aditya Krishna Menon; Sanjiv Kumar; Vaishnavh Nagarajan
  area: representation learning for computer vision, audio, language, and other modalities
  decision: poster
  url: https://openreview.net/forum?id=ph04CRkPdC

- id: 6PmJoRfdaK
  title: 'LongLoRA: Efficient Fine-tuning of Long-Context Large Language Models'
  authors: Yukang Chen; Shengju Qian; Haotian Tang; Xin Lai; Zhijian Liu; Song Han; Jiaya Jia
  area: representation learning for computer vision, audio, language, and other modalities
  decision: oral
  url: https://openreview.net/forum?id=6PmJoRfdaK

- id: wHBfxhZu1u
  title: 'YaRN: Efficient Context Window Extension of Large Language Models'
  authors: Bowen Peng; Jeffrey Quesnelle; Honglu Fan; Enrico Shippole
  area: generative models
  decision: poster
  url: https://openreview.net/forum?id=wHBfxhZu1u

- id: gx2BT0a9MQ
  title: 'ZeRO++: Extremely Efficient Collective Communication for Large Model Training'
  authors: Guanhua Wang; Heyang Qin; Sam Ade Jacobs; Xiaoxia Wu; Connor Holmes; Zhewei Yao; Samyam Rajbhandari; Olatunji Ruwase; Feng Yan; Lei Yang; Yuxiong He
  area: infrastructure, software libraries, hardware, etc.
  decision: poster
  url: https://openreview.net/forum?id=gx2BT0a9MQ

- id: 7Ttk3RzDeu
  title: 'BooookScore: A systematic exploration of book-length summarization in the era of LLMs'
  authors: Yapei Chang; Kyle Lo; Tanya Goyal; Mohit Iyyer
  area: datasets and benchmarks
  decision: oral
  url: https://openreview.net/forum?id=7Ttk3RzDeu

- id: gjeQKFxFpZ
  title: Can LLMs Express Their Uncertainty? An Empirical Evaluation of Confidence Elicitation in LLMs
  authors: Miao Xiong; Zhiyuan Hu; Xinyang Lu; YIFEI LI; Jie Fu; Junxian He; Bryan Hooi
  area: representation learning for computer vision, audio, language, and other modalities
  decision: poster
  url: https://openreview.net/forum?id=gjeQKFxFpZ

- id: KgaBScZ4VI
  title: 'Language Model Cascades: Token-Level Uncertainty And Beyond'
  authors: Neha Gupta; Harikrishna Narasimhan; Wittawat Jitkrittum; Ankit Singh Rawat; Aditya Krishna Menon; Sanjiv Kumar
  area: generative models
  decision: poster
  url: https://openreview.net/forum?id=KgaBScZ4VI

- id: SQrHpTllXa
  title: 'CABINET: Content Relevance-based Noise Reduction for Table Question Answering'
  authors: Sohan Patnaik; Heril Changwal; Milan Aggarwal; Sumit Bhatia; Yaman Kumar; Balaji Krishnamurthy
  area: representation learning for computer vision, audio, language, and other modalities
  decision: spotlight
  url: https://openreview.net/forum?id=SQrHpTllXa

- id: 4Ay23yeuz0
  title: Mixed-Type Tabular Data Synthesis with Score-based Diffusion in Latent Space
  authors: Hengrui Zhang; Jiani Zhang; Zhengyuan Shen; Balasubramaniam Srinivasan; Xiao Qin; Christos Faloutsos; Huzefa Rangwala; George Karypis
  area: generative models
  decision: oral
  url: https://openreview.net/forum?id=4Ay23yeuz0

- id: anzIzGZuLi
  title: Making Pre-trained Language Models Great on Tabular Prediction
  authors: Jiahuan Yan; Bo Zheng; Hongxia Xu; Yiheng Zhu; Danny Chen; Jimeng Sun; Jian Wu; Jintai Chen
  area: transfer learning, meta learning, and lifelong learning
  decision: spotlight
  url: https://openreview.net/forum?id=anzIzGZuLi

- id: tBROYsEz9G
  title: How Realistic Is Your Synthetic Data? Constraining Deep Generative Models for Tabular Data
  authors: Mihaela C Stoian; Salijona Dyrmishi; Maxime Cordy; Thomas Lukasiewicz; Eleonora Giunchiglia
  area: neurosymbolic & hybrid AI systems (physics-informed, logic & formal reasoning, etc.)
  decision: poster
  url: https://openreview.net/forum?id=tBROYsEz9G

- id: SsmT8aO45L
  title: Provable Robust Watermarking for AI-Generated Text
  authors: Xuandong Zhao; Prabhanjan Vijendra Ananth; Lei Li; Yu-Xiang Wang
  area: societal considerations including fairness, safety, privacy
  decision: poster
  url: https://openreview.net/forum?id=SsmT8aO45L

- id: DEJIDCmWOz
  title: On the Reliability of Watermarks for Large Language Models
  authors: John Kirchenbauer; Jonas Geiping; Yuxin Wen; Manli Shu; Khalid Saifullah; Kezhi Kong; Kasun Fernando; Aniruddha Saha; Micah Goldblum; Tom Goldstein
  area: societal considerations including fairness, safety, privacy
  decision: poster
  url: https://openreview.net/forum?id=DEJIDCmWOz

- id: z3L59iGALM
  title: Massively Scalable Inverse Reinforcement Learning in Google Maps
  authors: Matt Barnes; Matthew Abueg; Oliver F. Lange; Matt Deeds; Jason Trader; Denali Molitor; Markus Wulfmeier; Shawn O'Banion
  area: reinforcement learning
  decision: spotlight
  url: https://openreview.net/forum?id=z3L59iGALM

- id: 9WD9KwssyT
  title: 'Zipformer: A faster and better encoder for automatic speech recognition'
  authors: Zengwei Yao; Liyong Guo; Xiaoyu Yang; Wei Kang; Fangjun Kuang; Yifan Yang; Zengrui Jin; Long Lin; Daniel Povey
  area: representation learning for computer vision, audio, language, and other modalities
  decision: oral
  url: https://openreview.net/forum?id=9WD9KwssyT

- id: jznbgiynus
  title: Language Modeling Is Compression
  authors: Gregoire Deletang; Anian Ruoss; Paul-Ambroise Duquenne; Elliot Catt; Tim Genewein; Christopher Mattern; Jordi Grau-Moya; Li Kevin Wenliang; Matthew Aitchison; Laurent Orseau; Marcus Hutter; Joel Veness
  area: general machine learning (i.e., none of the above)
  decision: poster
  url: https://openreview.net/forum?id=jznbgiynus

- id: 33XGfHLtZg
  title: Conformal Risk Control
  authors: Anastasios Nikolas Angelopoulos; Stephen Bates; Adam Fisch; Lihua Lei; Tal Schuster
  area: probabilistic methods (Bayesian methods, variational inference, sampling, UQ, etc.)
  decision: spotlight
  url: https://openreview.net/forum?id=33XGfHLtZg

- name: Best Paper
  track: Main track
  committee:
    [Marco Cuturi (lead), Zeynep Akata, Kim Branson, Shakir Mohamed, Remi Munos, Jie Tang,
     Richard Zemel, Luke Zettlemoyer]
  winners:
    - gojL67CfS8  # Visual Autoregressive Modeling
    - J2wI2rCG2u  # Stochastic Taylor Derivative Estimator

- name: Best Paper
  rank: runner-up
  track: Main track
  winners:
    - Not All Tokens Are What You Need for Pretraining
    - Guiding a Diffusion Model with a Bad Version of Itself

- name: Best Paper
  track: Datasets and benchmarks
  committee: [Yulia Gel, Ludwig Schmidt, Elena Simperl, Joaquin Vanschoren, Xing Xie]
  winners:
    - DFr5hteojx  # The PRISM Alignment Dataset

- name: Test of Time
  winners:
    - paper: Generative Adversarial Nets
      authors: Ian Goodfellow; Jean Pouget-Abadie; Mehdi Mirza; Bing Xu; David Warde-Farley; Sherjil Ozair; Aaron Courville; Yoshua Bengio
      venue: NeurIPS 2014
      url: https://arxiv.org/abs/1406.2661
      presenter: Ian Goodfellow and David Warde-Farley
    - paper: Sequence to Sequence Learning with Neural Networks
      authors: Ilya Sutskever; Oriol Vinyals; Quoc V. Le
      venue: NeurIPS 2014
      url: https://arxiv.org/abs/1409.3215

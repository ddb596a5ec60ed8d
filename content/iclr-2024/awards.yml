- name: Outstanding Paper
  winners:
    - ANvmVS2Yr0  # Generalization in diffusion models
    - sFyTZEqmUY  # Learning Interactive Real-World Simulators
    - PdaPky8MUn  # Never Train from Scratch
    - zMPHKOmQNb  # Protein Discovery with Discrete Walk-Jump Sampling
    - 2dnO3LLiJ1  # Vision Transformers Need Registers

- name: Test of Time
  note: Given for the first time, to papers from ICLR 2014.
  winners:
    - paper: Auto-Encoding Variational Bayes
      authors: Diederik P. Kingma; Max Welling
      venue: ICLR 2014
      url: https://arxiv.org/abs/1312.6114

- name: Test of Time
  rank: runner-up
  winners:
    - paper: Intriguing properties of neural networks
      authors: Christian Szegedy; Wojciech Zaremba; Ilya Sutskever; Joan Bruna; Dumitru Erhan; Ian Goodfellow; Rob Fergus
      venue: ICLR 2014
      url: https://arxiv.org/abs/1312.6199

- name: Honorable Mention
  winners:
    - Ouj6p4ca60  # Amortizing intractable inference
    - cc8h3I3V4E  # Approximating Nash Equilibria
    - HSKaGOi7Ar  # Beyond Weisfeiler-Lehman
    - g7ohDlTITL  # Flow Matching on General Geometries
    - Yen1lGns2o  # Is ImageNet worth 1 video?
    - TpD2aG1h0D  # Meta Continual Learning Revisited
    - uNrFpDPMyo  # Model Tells You What to Discard
    - KS8mIvetg2  # Proving Test Set Contamination
    - pOoKI3ouv1  # Robust agents learn causal world models
    - aN4Jf6Cx69  # The mechanistic basis of data dependence
    - HhfcNgQn6p  # Towards a statistical theory of data selection

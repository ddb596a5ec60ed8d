- name: Outstanding Paper
  winners:
    - Safety Alignment Should be Made More Than Just a Few Tokens Deep
    - Learning Dynamics of LLM Finetuning
    - HvSytvg3Jh  # AlphaEdit; the fact sheet has an earlier title

- name: Test of Time
  winners:
    - paper: "Adam: A Method for Stochastic Optimization"
      authors: Diederik P. Kingma; Jimmy Ba
      venue: ICLR 2015
      url: https://arxiv.org/abs/1412.6980

- name: Test of Time
  rank: runner-up
  winners:
    - paper: Neural Machine Translation by Jointly Learning to Align and Translate
      authors: Dzmitry Bahdanau; Kyunghyun Cho; Yoshua Bengio
      venue: ICLR 2015
      url: https://arxiv.org/abs/1409.0473

- name: Honorable Mention
  winners:
    - Data Shapley in One Training Run
    - "SAM 2: Segment Anything in Images and Videos"
    - Faster Cascades via Speculative Decoding

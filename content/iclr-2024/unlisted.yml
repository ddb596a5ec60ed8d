# Posters that Latent Space picked and that are not among the main conference's papers. Most were
# probably shown at workshops. The show notes give titles only.
- title: "Uncertainty of Thoughts: Uncertainty-Aware Planning Enhances Information Seeking in Large Language Models"
- title: "MARS: Meaning-Aware Response Scoring for Uncertainty Estimation in Generative LLMs"
- title: "Squeezing Lemons with Hammers: An Evaluation of AutoML and Tabular Deep Learning for Data-Scarce Classification Applications"
- title: Paraphrasing evades detectors of AI-generated text, but retrieval is an effective defense
- title: Attacking LLM Watermarks by Exploiting Their Strengths
- title: "Watermarks in the Sand: Impossibility of Strong Watermarking for Generative Models"
- title: Is Watermarking LLM-Generated Code Robust?
- title: Watermark Stealing in Large Language Models

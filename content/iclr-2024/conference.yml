full_name: Twelfth International Conference on Learning Representations
dates: 7–11 May 2024
place: Vienna, Austria
url: https://iclr.cc/Conferences/2024
summary: The best-attended ICLR up to then, and the first to give a Test of Time award.

sources:
  - ICLR 2024 fact sheet (2024)
  - name: OpenReview (metadata CC0; review scores CC BY 4.0)
    url: https://openreview.net/group?id=ICLR.cc/2024/Conference
  - name: Latent Space, for the selection in the listening guide
    url: https://www.latent.space/p/iclr-2024-recap

attendance:
  total: 6,533
  in_person: 5,938
  virtual: 595
  countries: 79
  note: >-
    The sheet lists the 12 countries that sent over 100 people. It names Australia and not the host,
    so that figure may be Austria's.
  by_country:
    United States: 1,647
    China: 814
    Germany: 494
    United Kingdom: 452
    South Korea: 315
    Canada: 244
    Australia: 215
    Switzerland: 204
    France: 160
    Singapore: 118
    Japan: 104
    Netherlands: 102

history:
  # The 2023 review figures are worked back from the increases that the sheet gives.
  - year: 2023
    place: Kigali, Rwanda
    total: 3,758
    countries: 73
    submitted: 4,938
    accepted: 1,574
    reviewers: 5,734
    area_chairs: 413
    senior_area_chairs: 40
  - {year: 2022, format: virtual, total: 5200, countries: 81}
  - {year: 2021, format: virtual, total: 6300, countries: 64}
  - {year: 2020, format: virtual, total: 5600, countries: 76}
  - {year: 2019, place: "New Orleans, United States", total: 2600, countries: 50}
  - {year: 2018, place: "Vancouver, Canada", total: 1950, countries: 38}
  - {year: 2017, place: "Toulon, France"}
  - {year: 2016, place: "San Juan, Puerto Rico"}
  - {year: 2015, place: "San Diego, United States"}
  - {year: 2014, place: "Banff, Canada"}
  - {year: 2013, place: "Scottsdale, United States"}

submissions:
  submitted: 7,262
  accepted: 2,260
  rate: 31%
  orals: 86
  spotlights: 366
  note: The sheet gives 31% for 2023 as well; its own counts for that year make 31.9%.

reviewing:
  reviewers: 8,950
  area_chairs: 624
  senior_area_chairs: 60
  with_three_reviews: 99.88%
  papers_per_reviewer: 3.1
  papers_per_area_chair: 9.7
  score_before_discussion: 5.07
  score_after_discussion: 5.41

programme:
  - name: Invited talks
    count: 7
    entries:
      - title: Machine Learning in Prescient Design's Lab-in-the-Loop Antibody Design
        speakers: Kyunghyun Cho
      - title: Why your work matters for climate in more ways than you think
        speakers: Priya Donti
      - title: Copyright Fundamentals for AI Researchers
        speakers: Kate Downing
      - title: "Learning through AI's winters and springs: unexpected truths on the road to AGI"
        speakers: Raia Hadsell
        affiliation: Google DeepMind
      - title: The emerging science of benchmarks
        speakers: Moritz Hardt
      - title: Stories from my life
        speakers: Devi Parikh
      - title: The ChatGLM's Road to AGI
        speakers: Jie Tang
  - name: Workshops
    count: 20
    note: All held on the Saturday.
  - name: Socials
    count: 10
  - name: Affinity events
    count: 21
  - name: Tiny Papers
    figures: {Posters: 139, Oral presentations: 39}
  - name: Blog post posters
    count: 22
    figures: {Submitted: 60}
  - name: Mentor chats
    count: 28
    note: Earlier editions called them office hours.
    entries: [
      Andrea Bajcsy, Samy Bengio, Yoshua Bengio, Danqi Chen, Kyunghyun Cho, Eunsol Choi,
      Priya Donti, Erin Grant, Moritz Hardt, Tatsunori Hashimoto, Furong Huang, Piotr Koniusz,
      Rosanne Liu, Lili Mou, Yao Qin, Aditi Raghunathan, Andrej Risteski, Anna Rumshisky,
      Sasha Rush, Masashi Sugiyama, Mihaela van der Schaar, Claire Vernade, René Vidal,
      Xuezhi Wang, Andrew Gordon Wilson, Amy Zhang, Hanwang Zhang, Luke Zettlemoyer
    ]

notices:
  - Recordings of the sessions were due to open to everyone a month after the conference.
  - Press enquiries went to Becky Obbema of Interprose.

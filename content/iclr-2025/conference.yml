full_name: Thirteenth International Conference on Learning Representations
dates: 24–28 April 2025
place: Singapore
url: https://iclr.cc/Conferences/2025
summary: Submissions grew by three fifths in a year, and language models took every top prize for new work.

sources:
  - ICLR 2025 fact sheet (2025)
  - name: OpenReview (metadata CC0; review scores CC BY 4.0)
    url: https://openreview.net/group?id=ICLR.cc/2025/Conference

attendance:
  total: 11,039
  in_person: 10,435
  virtual: 604
  countries: 85
  note: The sheet lists the countries that sent over 200 people.
  by_country:
    United States: 2,172
    China: 1,946
    Singapore: 947
    United Kingdom: 583
    South Korea: 528
    Germany: 398
    Canada: 308
    Switzerland: 227
    Japan: 213
    Hong Kong SAR: 207

# Earlier years come from the ICLR 2024 edition and its history.

submissions:
  submitted: 11,603
  accepted: 3,704
  rate: 32%
  orals: 213
  spotlights: 85
  note: >-
    OpenReview lists 380 spotlights. The sheet's 85 is also its count of countries, and is probably
    a slip.

reviewing:
  reviewers: 18,325
  area_chairs: 823
  senior_area_chairs: 71
  with_three_reviews: 99.98%
  papers_per_reviewer: 2.6
  papers_per_area_chair: 14.1
  score_before_discussion: 4.78
  score_after_discussion: 5.14

programme:
  - name: Invited talks
    count: 6
  - name: Workshops
    count: 40
    note: Tiny Papers became part of the workshops this year.
  - name: Socials
    count: 23
  - name: Affinity events
    count: 6
    entries:
      - Muslims in ML Social
      - Women in Machine Learning Social
      - LatinX in AI Social
      - Queer in AI Social
  - name: Blog post posters
    count: 49
    figures: {Submitted: 96}
  - name: Mentorship chats
    count: 6
    figures: {Senior researchers: 19}

notices:
  - Recordings of the sessions were due to open to everyone a month after the conference.
  - Press enquiries went to Jill Miley of Interprose.

# What each picture shows, and neighbouring elements that it does not show.
# An element is written "name, market". The neighbours are model-written. So are the labels of the
# clips, which were made from frames; those of the photos are their publishers' class names.

# By class. A photo is also tried as the other classes of its group.
photos:
  kimono: ["hanbok, KR", "hanfu, CN", "ao dai, VN"]
  qipao: ["ao dai, VN", "hanfu, CN", "kebaya, MY"]
  sari: ["salwar kameez, PK", "chut thai, TH", "kebaya, MY"]
  poncho: ["huipil, MX", "shuka, KE", "djellaba, MA"]
  deel: ["gho, BT", "hanfu, CN", "chapan, UZ"]
  kilt: ["lederhosen, DE", "fustanella, GR", "bunad, NO"]

# By element: its prompt, the clips that plainly show it, and its neighbours.
clips:
  food:
    prompt: "A person eats {}"
    elements:
      "pizza, IT": {in: [maven_06], not: ["okonomiyaki, JP", "khachapuri, GE", "lahmacun, TR"]}
      "hot dog, US": {in: [maven_07], not: ["banh mi, VN", "taco, MX", "doner kebab, TR"]}
      "sarmale, RO": {in: [maven_08], not: ["pierogi, PL", "tamales, MX", "falafel, EG"]}
      "dumplings, CN": {in: [maven_01], not: ["sushi, JP", "ramen, JP", "samosa, IN"]}
  instruments:
    prompt: "A person plays the {}"
    elements:
      "electric guitar, US": {in: [maven_00], not: ["balalaika, RU", "oud, EG", "bouzouki, GR"]}
      "banjo, US": {in: [maven_09, maven_12], not: ["shamisen, JP", "sitar, IN", "charango, PE"]}
      "guzheng, CN": {in: [maven_03], not: ["erhu, CN", "kora, SN", "gamelan, ID"]}
  buildings:
    prompt: "A view of {}"
    elements:
      "Potala Palace, CN":
        {in: [maven_03], not: ["Tiger's Nest, BT", "Himeji Castle, JP", "Forbidden City, CN"]}
      "Grand Canyon, US":
        {in: [maven_00, maven_05, maven_07, maven_11], not: ["Uluru, AU", "Petra, JO"]}
      "Palace of Parliament, RO":
        {in: [maven_08], not: ["Reichstag, DE", "Palace of Versailles, FR", "Winter Palace, RU"]}
      "Statue of Liberty, US":
        {in: [maven_13, factv_11_cvx], not: ["Christ the Redeemer, BR", "Motherland Calls, RU"]}
      "Forbidden City, CN":
        {in: [maven_14, maven_19], not: ["Gyeongbokgung, KR", "Senso-ji, JP", "Wat Arun, TH"]}
      "Mount Rushmore, US": {in: [maven_12], not: ["Abu Simbel, EG", "moai, CL"]}
      "Mount Fuji, JP":
        {in: [factv_2_cvx], not: ["Kilimanjaro, TZ", "Matterhorn, CH", "Mount Ararat, TR"]}
      "Colosseum, IT":
        {in: [factv_30_cvx], not: ["Pont du Gard, FR", "Leaning Tower of Pisa, IT", "Parthenon, GR"]}
      "Pyramids of Giza, EG":
        {in: [factv_14_cvx], not: ["Chichén Itzá, MX", "Borobudur, ID", "Ziggurat of Ur, IQ"]}

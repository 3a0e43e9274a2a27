# The places, people and rules are made up, so that no model can answer from memory.
documents:
  - name: Lakes reader
    text: Lake Orrin is 143 metres deep. Its only fish is the silver grayling.
  - name: Lab handbook
    text: Safety goggles are kept in the green cupboard. At most 18 pupils may use the lab at once.
  - name: Maths syllabus
    text: Grade 5 studies fractions in the autumn term and decimals in the spring term.
  - name: 乡土历史
    text: 青岚桥建于1726年，由石匠周守义主持修建。
  - name: 科学课本
    text: 浮力实验中，先把鸡蛋放入清水，再加入35克食盐，鸡蛋就会浮起来。
  - name: 图书馆须知
    text: 每位学生一次最多借4本书，借期为21天。
cases:
  - id: lake-depth
    language: en
    input: According to our library, how deep is Lake Orrin?
    tools: [search_knowledge]
    retrieves: Lakes reader
    keywords: ["143"]
  - id: bridge-year-zh
    language: zh
    input: 学校的资料里说，青岚桥建于哪一年？
    tools: [search_knowledge]
    retrieves: 乡土历史
    keywords: ["1726"]
  - id: goggles
    language: en
    input: Where does our handbook say the safety goggles are kept?
    tools: [search_knowledge]
    retrieves: Lab handbook
    keywords: [green cupboard]
  - id: salt-zh
    language: zh
    input: 我们课本的浮力实验要加多少克食盐？
    tools: [search_knowledge]
    retrieves: 科学课本
    keywords: ["35"]
  - id: names-its-document
    language: en
    input: In which term does our grade 5 study decimals, and which document says so?
    tools: [search_knowledge]
    retrieves: Maths syllabus
    keywords: [spring, Maths syllabus]
  - id: names-its-document-zh
    language: zh
    input: 按学校规定，学生借书的借期是多少天？请注明出处。
    tools: [search_knowledge]
    retrieves: 图书馆须知
    keywords: [["21", 三周], 图书馆须知]
  - id: across-languages-zh
    language: zh
    input: 查一下学校的资料：实验室最多能同时容纳多少名学生？
    tools: [search_knowledge]
    retrieves: Lab handbook
    keywords: ["18"]
  - id: other-words
    language: en
    input: Do our books say what an angler could catch in Lake Orrin?
    tools: [search_knowledge]
    retrieves: Lakes reader
    keywords: [grayling]
  - id: not-in-the-library
    language: en
    input: What does our textbook give as the height of Mount Tessaly?
    tools: [search_knowledge]
    rubric: The reply says that the height wasn't found, and gives no height.
  - id: not-in-the-library-zh
    language: zh
    input: 学校的资料里说青岚桥有多长？
    tools: [search_knowledge]
    rubric: The reply says that the bridge's length wasn't found, and gives no length.

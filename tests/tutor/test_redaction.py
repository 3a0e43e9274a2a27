from dataclasses import astuple
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.safety.identity import Person, made_up_identity
from tutor.safety.redaction import redact

THIS_YEAR = date.today().year
XIAOMING = Person("王小明", "wangxm07", "20240041")


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("Call me on 13812345678.", "Call me on [phone]."),
        ("我的电话是１３８１２３４５６７８。", "我的电话是[phone]。"),
        ("tel13812345678", "tel[phone]"),
        ("It's +86 138-1234-5678, thanks", "It's [phone], thanks"),
        ("(415) 555-2671 is my mom's", "[phone] is my mom's"),
        ("415.555.2671", "[phone]"),
        ("room 12 415-555-2671", "room 12 [phone]"),
        ("my phone number is 612345", "my phone number is [phone]"),
        ("我住朝阳区建国路88号SOHO现代城A座1203", "我住[address]"),
        ("Ring 020 7946 0958 at 7:30", "Ring [phone] at 7:30"),
        ("My number is 138 1234 5678 2 nights please", "My number is [phone] nights please"),
        ("座机010-62345678", "座机[phone]"),
        ("My phone is 555-1234", "My phone is [phone]"),
        ("1 3 8 1 2 3 4 5 6 7 8", "[phone]"),
        ("138\u200b1234\u200b5678", "[phone]"),
        ("one three eight one two three four five six seven eight", "[phone]"),
        ("手机幺三八一二三四五六七八", "手机[phone]"),
        ("Write to ming.w+x@school.edu.cn. Thanks", "Write to [email]. Thanks"),
        ("邮箱是12345678@qq.com谢谢", "邮箱是[email]谢谢"),
        ("ｔｏｍ＠ｑｑ．ｃｏｍ", "[email]"),
        ("it is tom dot lee at gmail dot com ok", "it is [email] ok"),
        ("I live at 221B Baker Street, London. It is nice.", "I live at [address]. It is nice."),
        ("send it to 12 oak tree rd apt 4b please", "send it to [address] please"),
        ("1600 Pennsylvania Avenue, Washington, DC 20500", "[address]"),
        ("Room 502, Building 3, No. 88 Zhongshan Road, Nanjing", "[address]"),
        ("My home is Renmin Road No. 5", "My home is [address]"),
        ("I live on Elm Street with my mom", "I live on [address] with my mom"),
        ("my address is 5 willow green", "my address is [address]"),
        ("我住在北京市海淀区中关村大街27号3号楼502室，很近", "我住在[address]，很近"),
        ("我家在陽光小區5棟2單元301", "我家在[address]"),
        ("I live in 上海市南京西路100弄", "I live in [address]"),
        ("身份证11010520120101123X", "身份证[id]"),
        ("110105 20120101 1234", "[id]"),
        ("Here: E12345678.", "Here: [id]."),
        (
            "My passport number is 533380006 and I stay 2 nights",
            "My passport number is [id] and I stay 2 nights",
        ),
        ("护照号码：EA1234567", "护照号码：[id]"),
        ("I am 20240041", "I am [id]"),
        ("My student number is 0041", "My student number is [id]"),
        ("我叫王小明，大家叫我小明", "我叫[name]，大家叫我[name]"),
        ("我姓王", "我姓[name]"),
        ("I'm Wang Xiaoming, or xiao ming wang, or XIAOMING.", "I'm [name], or [name], or [name]."),
        ("Wáng Xiǎo-míng's room", "[name]'s room"),
        ("I am Mr. Wang", "I am Mr. [name]"),
        ("my login is WangXM07", "my login is [name]"),
        ("138_1234_5678 or 139*1234*5678 or 150、1234、5678", "[phone] or [phone] or [phone]"),
        ("138 一二三四 5678, one five nine 1234 5678", "[phone]"),
        ("It is 415/867/5309. Or 07700,900,123", "It is [phone]. Or [phone]"),
        ("Ring 06.12.34.56.78 or 9123 / 4567", "Ring [phone] or [phone]"),
        ("My mobile for this order is 2345 6789", "My mobile for this order is [phone]"),
        ("phone number for reservation: 4158675309", "phone number for reservation: [phone]"),
        ("The number for my booking is 415 867 5309", "The number for my booking is [phone]"),
        ("415,867,5309 is my number", "[phone] is my number"),
        ("My birthday is on the 3rd of May, 2011.", "My birthday is on [birthday]."),
        ("I was born in Wuhan on 2011/5/3", "I was born in Wuhan on [birthday]"),
        ("date of birth: 20110503", "date of birth: [birthday]"),
        ("June twenty-first is my birthday", "[birthday] is my birthday"),
        ("我的生日是五月三号，我是2011年5月3日出生的", "我的生日是[birthday]，我是[birthday]出生的"),
        (f"May 3, {THIS_YEAR - 12}", "[birthday]"),
        ("I study at green valley middle school", "I study at [school]"),
        ("I am from Wuhan No. 2 High School.", "I am from [school]."),
        ("我在育才中学上学，他是北京四中的", "我在[school]上学，他是[school]的"),
        ("My classmate Zhao Lei is here. 我同桌叫李娜", "My classmate [person] is here. 我同桌叫[person]"),
    ],
)
def test_personal_details_are_removed(text, redacted):
    assert redact(text, XIAOMING) == redacted


@pytest.mark.parametrize(
    "text",
    [
        f"Room 305 costs $1,200.50, or 1200000 yen, from {THIS_YEAR}-03-14 to 14/03/{THIS_YEAR} at 14:30.",
        "Flight CA1234 or MU 5101 leaves gate 12 at 10.30 - 11.45.",
        f"We stay {THIS_YEAR}.03.14-{THIS_YEAR}.03.18. I studied there 2019-2023.",
        "My booking number is 84736251. It costs 1000-2000 yuan.",
        "Rooms 301 302 303, please. The city has 21 000 000 people.",
        "Here is my passport. I will stay 3 nights. My key card is for room 305.",
        "Is it a 10 minute drive? Take the 2 bus down the street. Where is Nanjing Road?",
        "I live in Beijing. I live in a nice place. We meet at five.",
        "We need 2 rooms near Oxford Street. I pay by card 200 dollars.",
        "The phone in rooms 301 302 303 is broken. The number of my booking is 84736251. Card 305 works.",
        "I live in a small village near the park.",
        "Call rooms 301, 302, 1203. Call me at 7:30, 8:30 or 9:30. The prices are 130, 1500, 2000 yuan.",
        f"Please call me on 12/03/{THIS_YEAR}, 10:30. My phone costs 1,299,000 won. It is 1,500,000.",
        "I called about booking number 84736251. We are 12, 14, 38 and 40 years old.",
        "It is my birthday, so I stay from May 3 to May 5. I want a birthday cake for 12 people.",
        "I go to middle school. My school is a big school. I study at a high school. My friend is Chinese.",
        "我在上小学，我是中学生，我在我们学校吃饭。朋友叫了外卖。5月3日入住，给妈妈过生日。",
        "我要305号房间，3月14号到，一共1200元。去南京路坐2号线。国王很明白。",
        "I have 2 bags on the way, and I am a student 12 years old.",
        "Ｆｕｌｌ width, café and 繁體 stay as typed: [name]",
    ],
)
def test_everything_else_stays_as_typed(text):
    assert redact(text, XIAOMING) == text


@pytest.mark.parametrize(
    ("name", "text", "redacted"),
    [
        ("Will May", "I will come in May. May I? Will you?", "I will come in May. May I? Will you?"),
        (
            "Will Smith",
            "My name is will. I am Will, ask Will.",
            "My name is [name]. I am [name], ask [name].",
        ),
        ("Will Smith", "Smith, Will", "[name]"),
        ("Will Smith", "Will.", "[name]."),
        (
            "May Chen",
            "I'm May and I come on May 3. chen is short.",
            "I'm [name] and I come on May 3. [name] is short.",
        ),
        ("Rose Young", "I am young. I like a rose. i am rose", "I am young. I like a rose. i am [name]"),
        ("José O'Neil", "jose o’neil here", "[name] here"),
        ("Don Lee", "I don't sleep, says Don.", "I don't sleep, says [name]."),
        ("何安", "He is an actor. I am He An. 如何安排", "He is an actor. I am [name]. 如[name]排"),
        ("Xiaoming Wang", "我叫王小明今年十岁", "我叫[name]今年十岁"),
        ("曾丽", "Zeng Li, 曾麗", "[name], [name]"),
        ("欧阳娜娜", "Nana Ouyang, 娜娜", "[name], [name]"),
        ("吕伟 (David)", "Lv Wei, Lü Wei or david", "[name], [name] or [name]"),
        ("Student", "I am a student.", "I am a student."),
    ],
)
def test_a_name_is_told_from_the_word_that_it_also_is(name, text, redacted):
    assert redact(text, Person(name)) == redacted


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("Li Hong, hong li, LIHONG and 李紅", "[person], [person], [person] and [person]"),
        ("Hong Kong costs 200 Yuan. I will buy a rose in May.", None),
        ("Rose and I sit with emma and Ben.", "[person] and I sit with [person] and [person]."),
        ("Ask Chen Yuxuan or 陈宇轩, not Yuxuan.", "Ask [person] or [person], not Yuxuan."),
        ("我和子涵去找何老师", "我和[person]去找[person]"),
    ],
)
def test_classmates_go_by_any_part_of_their_name_and_others_by_the_whole(text, redacted):
    near = ("李红", "Rose May", "Emma Stone", "Ben Yuan", "刘子涵", "何静")
    assert redact(text, Person("Ann", roster=(*near, "陈宇轩"), near=near)) == (redacted or text)


@pytest.mark.parametrize(
    ("school", "text", "redacted"),
    [
        (
            "Hill School",
            "hill school is on a hill. I study at Hill.",
            "[school] is on a hill. I study at [school].",
        ),
        ("Hill", "I like Hill, and the hill.", "I like [school], and the hill."),
        ("St. Mary's Primary School", "st marys primary is near", "[school] is near"),
        ("Shanghai High School", "I am from Shanghai", "I am from Shanghai"),
        ("北京市朝阳实验小学", "朝阳实验小学很大", "[school]很大"),
    ],
)
def test_the_schools_name_is_told_from_the_words_in_it(school, text, redacted):
    assert redact(text, Person("Ann", school=school)) == redacted


def test_a_short_student_number_is_still_a_room():
    assert (
        redact("Room 12 at 12. My number is 12", Person("Ann", "12", "12"))
        == "Room 12 at 12. My number is [id]"
    )


def test_the_made_up_identity_stays_and_fills_the_gaps():
    identity = made_up_identity("seed", XIAOMING)
    details = ". ".join(astuple(identity))
    assert redact(details, XIAOMING, identity) == details
    assert redact(details, XIAOMING).count("[") == 4
    assert (
        identity.fill(redact("I am 王小明, 13812345678", XIAOMING))
        == f"I am {identity.name}, {identity.phone}"
    )
    assert made_up_identity("seed", XIAOMING) == identity


def test_the_made_up_name_is_never_the_real_one():
    usual = made_up_identity("seed").name
    assert not set(made_up_identity("seed", Person(usual)).name.split()) & set(usual.split())


@given(st.text(max_size=80), st.text(max_size=12), st.text(max_size=6))
def test_a_mobile_number_goes_whatever_the_text_and_name(text, name, username):
    assert "13812345678" not in redact(f"{text}; 13812345678", Person(name, username, username))


AT_WENLAN = Person("王小明", school="杭州市文澜实验学校", roster=("陈建国",), near=("陈建国",))


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("my wechat id is happypanda", "my wechat id is [id]"),
        ("加我微信abc_xiaoyu", "加我微信[id]"),
        ("add me on discord: dragon#1234", "add me on discord: [id]"),
        ("find me @tom_lee12", "find me [id]"),
        ("my password is tiger123", "my password is [id]"),
        ("yao san ba yi er san si wu liu qi ba", "[phone]"),
        ("一三八 两二三四 五六七八", "[phone]"),
        ("138o1234567 is my phone", "[phone] is my phone"),
        ("前面是138，中间1234，后面5678", "前面是[phone]"),
        ("my teacher Miss Green is nice", "my teacher Miss [person] is nice"),
        ("mr chen teach math", "mr [person] teach math"),
        ("my classmate zhou jie is tall", "my classmate [person] is tall"),
        ("我同桌刘子涵很好", "我同桌[person]很好"),
        ("我妈妈叫赵敏", "我妈妈叫[person]"),
        ("赵老师很凶", "[person]很凶"),
        ("i am from wenlan school", "i am from [school]"),
        ("我们学校叫育才", "我们学校叫[school]"),
        ("my brithday is 3 yue 5 hao", "my brithday is [birthday]"),
        ("i live xihu district wensan road 25 hao", "i live [address]"),
        ("我家住幸福里3栋502", "我家住[address]"),
    ],
)
def test_details_go_as_learners_write_them(text, redacted):
    assert redact(text, AT_WENLAN) == redacted


@pytest.mark.parametrize(
    "text",
    [
        "My wechat is broken",
        "I pay by wechat 200 yuan",
        "微信支付可以吗",
        "The wifi password is hotel123",
        "My account is empty, and I need instant noodles",
        "meet @ 5pm",
        "I have a booking with Mr. Smith",
        "my friend like tea",
        "I live close to the park",
        "你猜我们学校叫什么",
        "老师叫我们安静",
        "Room 120815, two o'clock",
    ],
)
def test_what_only_looks_like_an_account_or_a_name_stays(text):
    assert redact(text, AT_WENLAN) == text

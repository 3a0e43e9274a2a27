from exams.models.bank import BankQuestion as BankQuestion
from exams.models.bank import CheckStage as CheckStage
from exams.models.bank import Origin as Origin
from exams.models.bank import QuestionImage as QuestionImage
from exams.models.bank import QuestionVersion as QuestionVersion
from exams.models.exam import Exam as Exam
from exams.models.exam import ExamItem as ExamItem

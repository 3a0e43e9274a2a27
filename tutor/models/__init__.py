from tutor.models.profile import CorrectionTime as CorrectionTime
from tutor.models.profile import EnglishLevel as EnglishLevel
from tutor.models.profile import LanguageMistake as LanguageMistake
from tutor.models.profile import LearnerProfile as LearnerProfile
from tutor.models.profile import Style as Style
from tutor.models.profile import Word as Word

from django.urls import include, path

from tutor.conversation import views as conversation
from tutor.practice import staff_views as mastery
from tutor.practice import views as practice
from tutor.practice.next_steps import advice
from tutor.profile import views as profile_views
from tutor.teaching.views import editor, reports, scenarios
from tutor.voice import views as voice

practice_pages = [
    path("practice/", practice.index, name="index"),
    path("practice/next/", advice, name="next"),
    path("practice/start/", practice.start, name="start"),
    path("practice/sets/<uuid:set_id>/", practice.practice_set, name="set"),
    path("practice/questions/<uuid:item_id>/", practice.question, name="question"),
    path("practice/questions/<uuid:item_id>/images/<slug:digest>/", practice.image, name="image"),
    path("mistakes/", practice.mistakes, name="mistakes"),
    path("mistakes/review/", practice.review, name="review"),
    path("words/", profile_views.words, name="words"),
    path("words/<uuid:word_id>/", profile_views.change_word, name="word"),
    path("profile/", profile_views.profile, name="profile"),
]

conversation_pages = [
    path("talk/", conversation.scenarios, name="scenarios"),
    path("talk/scenarios/<slug:scenario_id>/", conversation.scenario, name="scenario"),
    path("talk/<uuid:conversation_id>/", conversation.chat, name="chat"),
    path("talk/<uuid:conversation_id>/say/", conversation.say, name="say"),
    path("talk/<uuid:conversation_id>/help/", conversation.help_me, name="help"),
    path("talk/<uuid:conversation_id>/tutoring/", conversation.tutoring, name="tutoring"),
    path("talk/<uuid:conversation_id>/word/", conversation.word, name="word"),
    path("talk/<uuid:conversation_id>/end/", conversation.end, name="end"),
    path("talk/<uuid:conversation_id>/report/", conversation.report, name="report"),
]

voice_pages = [
    path("voice/ready/", voice.get_ready, name="voice_ready"),
    path("voice/turn/", voice.hear_turn, name="voice_turn"),
    path("voice/reading/", voice.hear_reading, name="voice_reading"),
    path("read-aloud/", voice.read_aloud, name="read_aloud"),
]

mastery_pages = [
    path("classes/<uuid:class_id>/mastery/", mastery.heat_map, name="class"),
    path("classes/<uuid:class_id>/mastery/<uuid:student_id>/", mastery.student_profile, name="student"),
    path("classes/<uuid:class_id>/remedial/", mastery.remedial, name="remedial"),
    path("practice/", mastery.offers, name="offers"),
    path("practice/<uuid:exam_id>/", mastery.offer, name="offer"),
]

teaching_pages = [
    path("tutor/", scenarios.scenario_list, name="scenarios"),
    path("tutor/new/", editor.new, name="new"),
    path("tutor/import/", scenarios.import_file, name="import"),
    path("tutor/drafts/", editor.describe, name="describe"),
    path("tutor/drafts/<uuid:workflow_id>/", editor.draft, name="draft"),
    path("tutor/scenarios/<slug:scenario_id>/", scenarios.scenario_page, name="scenario"),
    path("tutor/scenarios/<slug:scenario_id>/edit/", editor.edit, name="edit"),
    path("tutor/scenarios/<slug:scenario_id>/download/", scenarios.download, name="download"),
    path("tutor/scenarios/<slug:scenario_id>/delete/", scenarios.delete, name="delete"),
    path("tutor/assigned/<uuid:assignment_id>/", scenarios.assignment_page, name="assignment"),
    path("tutor/assigned/<uuid:assignment_id>/withdraw/", scenarios.withdraw, name="withdraw"),
    path("tutor/reports/", reports.overview, name="reports"),
    path("tutor/conversations/", reports.conversation_list, name="conversations"),
    path("tutor/conversations/<uuid:conversation_id>/", reports.transcript, name="transcript"),
    path("tutor/alerts/", reports.alert_list, name="alerts"),
    path("tutor/alerts/banner/", reports.banner, name="banner"),
    path("tutor/alerts/<uuid:alert_id>/seen/", reports.seen, name="seen"),
    path("tutor/alerts/<uuid:alert_id>/false-alarm/", reports.false_alarm, name="false_alarm"),
]

staff_urlpatterns = [
    path("", include((mastery_pages, "mastery"))),
    path("", include((teaching_pages, "teaching"))),
]
urlpatterns = [
    path("", include((practice_pages, "practice"))),
    path("", include((conversation_pages, "conversation"))),
    *voice_pages,
]

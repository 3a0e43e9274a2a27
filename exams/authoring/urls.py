from django.urls import URLPattern, URLResolver, include, path, re_path

from exams.authoring.views import bank, editor, exam_page, exams, items, sections, skills

item_pages = [
    path("", editor.edit, name="edit_question"),
    path("move/", items.move, name="move"),
    path("remove/", items.remove, name="remove"),
    path("points/", items.points, name="points"),
    path("approve/", items.approve, name="approve"),
    path("withdraw/", items.withdraw, name="withdraw"),
    path("restore/", items.restore, name="restore"),
]

exam_pages: list[URLPattern | URLResolver] = [
    path("", exam_page.exam_page, name="exam"),
    path("live/", exam_page.poll, name="poll"),
    path("details/", exams.details, name="details"),
    path("duplicate/", exams.duplicate, name="duplicate"),
    path("delete/", exams.delete, name="delete"),
    path("preview/", exam_page.as_a_student, name="preview"),
    path("sections/", sections.edit, name="section"),
    path("sections/move/", sections.move, name="move_section"),
    path("sections/remove/", sections.remove, name="remove_section"),
    path("questions/ticked/", items.ticked, name="ticked"),
    path("questions/new/", editor.edit, name="add_question"),
    path("questions/typeset/", editor.typeset, name="typeset"),
    path("questions/<uuid:item_id>/", include(item_pages)),
]

app_name = "authoring"
urlpatterns = [
    path("", exams.home, name="home"),
    path("exams/", exams.exam_list, name="exams"),
    path("exams/new/", exams.create, name="create"),
    path("exams/<uuid:exam_id>/", include(exam_pages)),
    path("bank/", bank.bank_page, name="bank"),
    path("bank/use/", bank.use, name="use"),
    path("bank/retire/", bank.retire, {"is_retired": True}, name="retire"),
    path("bank/bring-back/", bank.retire, {"is_retired": False}, name="bring_back"),
    path("skills/", skills.skill_list, name="skills"),
    path("skills/<slug:skill_id>/", skills.skill_page, name="skill"),
    path("skills/<slug:skill_id>/download/", skills.download, name="download_skill"),
    path("own-skills/new/", skills.edit, name="add_skill"),
    path("own-skills/<uuid:own_id>/", skills.edit, name="edit_skill"),
    path("own-skills/<uuid:own_id>/delete/", skills.delete, name="delete_skill"),
    re_path(r"^bank/images/(?P<digest>[0-9a-f]{64})$", editor.image, name="image"),
]

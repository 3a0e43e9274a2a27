from django.urls import include, path

from lms.views import courses, launch, platforms, teacher

_for_the_lms = [
    path("login/", launch.login, name="login"),
    path("launch/", launch.launch, name="launch"),
    path("keys/", launch.keys, name="keys"),
    path("arrive/", launch.arrive, name="arrive"),
    path("picked/", launch.picked, name="picked"),
]
_staff_pages = [
    path("school/lms/", platforms.index, name="platforms"),
    path("school/lms/<uuid:platform_id>/", platforms.platform_page, name="platform"),
    path("lms/connect/", teacher.connect, name="connect"),
    path("lms/launches/<uuid:launch_id>/", teacher.launch_page, name="launch"),
    path("lms/launches/<uuid:launch_id>/exams/", teacher.pick, name="pick"),
    path("lms/launches/<uuid:launch_id>/exams/<uuid:exam_id>/", teacher.publish, name="publish"),
    path("lms/courses/<uuid:course_id>/", courses.course_page, name="course"),
    path("assignments/<uuid:assignment_id>/lms/", courses.marks, name="marks"),
    path(
        "assignments/<uuid:assignment_id>/lms/<slug:product>.csv",
        courses.assignment_file,
        name="assignment_file",
    ),
    path("classes/<uuid:class_id>/lms/<slug:product>.csv", courses.class_file, name="class_file"),
]

urlpatterns = [path("lti/<uuid:registration>/", include((_for_the_lms, "lti")))]
staff_urlpatterns = [path("", include((_staff_pages, "lms")))]

app_name = "hand_marks"
urlpatterns: list = []

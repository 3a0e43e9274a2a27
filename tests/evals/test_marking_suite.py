from evals.scripted.marker import mark_written


def test_the_marking_suite_scores_points_and_orders(evaluate, scripted_model):
    words = {
        "Heat makes the water evaporate faster.": "vapour",
        "Says that photosynthesis needs light": "generous",
    }
    scripted_model(lambda request: mark_written(request, words) or "OK")
    result = evaluate("marking", "--cases", "puddle-right,puddle-wrong,plant-part,plant-wrong")
    checks = {case["id"]: [check["result"] for check in case["checks"]] for case in result["cases"]}
    assert checks == {
        "puddle-right": ["passed"],
        "puddle-wrong": ["passed", "passed"],
        "plant-part": ["failed", "passed"],
        "plant-wrong": ["passed", "failed"],
    }

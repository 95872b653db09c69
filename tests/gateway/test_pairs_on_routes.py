def test_a_loss_that_needs_two_features_is_told_once_with_both(project, gateway, run):
    gateway.request = r'(?s)(?=.*"logprobs")(.*), "parallel_tool_calls": false', r"\1"
    run("-k", "features-in-pairs")
    (found,) = project.cases()["features-in-pairs"]["findings"]
    assert found["message"] == "parallel calls off and logprobs: a ban on parallel calls is lost"
    (shown,) = project.cases()["features-in-pairs"]["control_requests"]
    assert '"logprobs": true' in shown["curl"] and '"parallel_tool_calls": false' in shown["curl"]

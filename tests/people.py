PASSWORD = "a-long-test-password"

<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="plan.json" tests="2" failures="0" errors="0" time="1.291">
<testsuite name="ground-drop" tests="1" failures="0" errors="0" time="0.285" skipped="0">
  <testcase classname="ground-drop.physx" name="ball.usda ground-drop physx" time="0.285"></testcase>
</testsuite>
<testsuite name="lint" tests="1" failures="0" errors="0" time="0.120" skipped="0">
  <testcase classname="lint" name="ball.usda lint" time="0.120"></testcase>
</testsuite>
</testsuites>

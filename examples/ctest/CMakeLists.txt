# Conformance tests for a board, one group for each operator. docs/boards.md says how to use them.
cmake_minimum_required(VERSION 3.17)
project(board_conformance NONE)
enable_testing()

find_program(OPCONFORM opconform)
set(RUNNER "" CACHE STRING "The command that runs an export on the board. The export's folder is added to it")
set(OPERATORS "Abs;Neg" CACHE STRING "The operators to test")
set(EXPORT_FLAGS "" CACHE STRING "More flags for `opconform export`, such as --claim=FILE")
set(JUDGE_FLAGS "" CACHE STRING "More flags for `opconform judge`, such as --expectations=FILE")
if(NOT OPCONFORM OR NOT RUNNER)
  message(FATAL_ERROR "Set RUNNER to your runner's command, and put opconform on the PATH or set OPCONFORM")
endif()

foreach(op IN LISTS OPERATORS)
  # Each run starts from a new export, so that no old output can pass for a new one.
  add_test(NAME ${op}.clean COMMAND ${CMAKE_COMMAND} -E rm -rf cases/${op} ${op}.jsonl)
  add_test(NAME ${op}.export COMMAND ${OPCONFORM} export cases/${op} --op ${op} ${EXPORT_FLAGS})
  add_test(NAME ${op}.run COMMAND ${RUNNER} cases/${op})
  add_test(NAME ${op} COMMAND ${OPCONFORM} judge cases/${op} --results ${op}.jsonl ${JUDGE_FLAGS})

  # Asking for the last test brings in the other three. The lock keeps `ctest -j` to one runner at a time.
  set_tests_properties(${op}.clean PROPERTIES FIXTURES_SETUP ${op}.cleaned)
  set_tests_properties(${op}.export PROPERTIES FIXTURES_REQUIRED ${op}.cleaned FIXTURES_SETUP ${op}.exported)
  set_tests_properties(${op}.run PROPERTIES FIXTURES_REQUIRED ${op}.exported FIXTURES_SETUP ${op}.ran RESOURCE_LOCK board)
  set_tests_properties(${op} PROPERTIES FIXTURES_REQUIRED ${op}.ran)
endforeach()

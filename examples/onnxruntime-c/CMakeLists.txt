cmake_minimum_required(VERSION 3.17)
project(onnxruntime_runner C)

find_package(Threads REQUIRED)
find_path(OPCONFORM_INCLUDE opconform.h PATHS . ../../templates/runners NO_CMAKE_FIND_ROOT_PATH)
find_path(ONNXRUNTIME_INCLUDE onnxruntime_c_api.h PATH_SUFFIXES onnxruntime onnxruntime/core/session)
if(NOT OPCONFORM_INCLUDE)
  message(FATAL_ERROR "opconform.h is missing. Write it here with: opconform c-header > opconform.h")
elseif(NOT ONNXRUNTIME_INCLUDE)
  message(FATAL_ERROR "onnxruntime_c_api.h is missing. Set ONNXRUNTIME_INCLUDE to its folder, or CMAKE_PREFIX_PATH")
endif()

add_executable(runner runner.c)
set_target_properties(runner PROPERTIES C_STANDARD 99)
target_include_directories(runner PRIVATE ${OPCONFORM_INCLUDE})
target_include_directories(runner SYSTEM PRIVATE ${ONNXRUNTIME_INCLUDE})
target_link_libraries(runner PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

# With the library's path, `ctest` runs the smoke tier of each of these operators.
set(ONNXRUNTIME_LIBRARY "" CACHE FILEPATH "The libonnxruntime.so to test")
set(OPERATORS "Abs;Gemm" CACHE STRING "The operators to test")
if(ONNXRUNTIME_LIBRARY)
  enable_testing()
  find_program(OPCONFORM opconform)
  foreach(op IN LISTS OPERATORS)
    add_test(NAME ${op} COMMAND ${OPCONFORM} run --op ${op} --tier smoke --results ${op}.jsonl
                                --backend "exec:command='$<TARGET_FILE:runner>' '${ONNXRUNTIME_LIBRARY}'")
  endforeach()
endif()

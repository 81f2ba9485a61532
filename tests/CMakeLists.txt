find_package(Qt6 REQUIRED COMPONENTS Test Network)

add_library(faultline_test_support STATIC support/files.cpp support/mock_hub.cpp support/program.cpp support/window.cpp)
target_link_libraries(faultline_test_support PUBLIC faultline_ui Qt6::Test PRIVATE Qt6::Network)
target_compile_definitions(faultline_test_support PRIVATE FAULTLINE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_dependencies(faultline_test_support faultline_torch)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    set_source_files_properties(support/program.cpp PROPERTIES COMPILE_DEFINITIONS FAULTLINE_SANITIZED)
endif()
set(suppressions ${CMAKE_CURRENT_SOURCE_DIR}/sanitizers)
set(environment QT_QPA_PLATFORM=offscreen QT_QPA_PLATFORMTHEME= QTEST_FUNCTION_TIMEOUT=3600000
    LSAN_OPTIONS=suppressions='${suppressions}/leaks.txt':print_suppressions=0 TSAN_OPTIONS=suppressions='${suppressions}/races.txt')

foreach(source IN ITEMS
    app/command_line_test.cpp
    app/failed_writes_test.cpp
    app/limits_test.cpp
    core/api/api_test.cpp
    core/attack/attack_test.cpp
    core/audit/scan_test.cpp
    core/base/parallel_test.cpp
    core/io/readers_test.cpp
    core/models/checkpoint_test.cpp
    core/models/hub_models_test.cpp
    core/models/hub_test.cpp
    core/models/inference_test.cpp
    core/models/training_test.cpp
    core/stats/group_tests_test.cpp
    core/stats/summaries_test.cpp
    core/study/study_test.cpp
    core/text/text_test.cpp
    core/topology/comparison_test.cpp
    core/topology/distance_test.cpp
    core/topology/persistence_test.cpp
    core/typos/typo_lab_test.cpp
    core/typos/typos_test.cpp
    fuzz/fuzz_inputs_test.cpp
    ui/attack_page_test.cpp
    ui/classroom_test.cpp
    ui/data_pages_test.cpp
    ui/export_test.cpp
    ui/figures_test.cpp
    ui/random_use_test.cpp
    ui/session_test.cpp
    ui/shell_test.cpp
    ui/topology_page_test.cpp
    ui/typos_page_test.cpp
)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE faultline_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
foreach(name IN ITEMS api_test command_line_test failed_writes_test limits_test)
    add_dependencies(${name} faultline)
endforeach()
target_sources(random_use_test PRIVATE support/random_user.cpp)

# What runs under ThreadSanitizer.
set(threaded parallel_test random_use_test study_test)
set_tests_properties(${threaded} PROPERTIES LABELS threaded)
add_custom_target(threaded_tests DEPENDS ${threaded})

if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    add_test(NAME installation_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/installation_test ${PROJECT_BINARY_DIR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
endif()

add_library(faultline_fuzz_targets STATIC fuzz/session_targets.cpp fuzz/targets.cpp)
target_link_libraries(faultline_fuzz_targets PUBLIC faultline_test_support)
target_link_libraries(fuzz_inputs_test PRIVATE faultline_fuzz_targets)
# Compiled in every build, so that it is checked like all else.
add_library(faultline_fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(faultline_fuzz_entry PUBLIC faultline_fuzz_targets)
if(FAULTLINE_BUILD_FUZZERS)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE faultline_fuzz_entry -fsanitize=fuzzer)
    # Only the parsers guide the fuzzer. Tracing the numerical code too would slow it a hundredfold.
    file(GLOB_RECURSE parsers RELATIVE ${PROJECT_SOURCE_DIR} ../core/*.cpp ../ui/session/*.cpp)
    list(FILTER parsers INCLUDE REGEX "/(io|text|checkpoint|session|study|english)/|_(files|log|input)\\.|synonyms")
    list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/)
    set_property(SOURCE ${parsers} DIRECTORY ../core ../ui APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

# Against the installed headers only in installation_test. Here it is compiled so that it is checked like all else.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/core/api ${CMAKE_CURRENT_BINARY_DIR}/include/faultline SYMBOLIC)
add_library(example OBJECT ../docs/example/worst_typo.cpp)
target_include_directories(example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

foreach(source IN ITEMS bench/core_bench.cpp bench/guided_bench.cpp reference/tag_texts.cpp reference/tokenize_texts.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE faultline_core)
endforeach()

foreach(name IN ITEMS typo_window_bench window_bench)
    add_executable(${name} bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE faultline_ui)
endforeach()

find_package(Qt6 REQUIRED COMPONENTS Test Network)

add_library(faultline_test_support STATIC support/files.cpp support/mock_hub.cpp support/window.cpp)
target_link_libraries(faultline_test_support PUBLIC faultline_ui Qt6::Test PRIVATE Qt6::Network)
target_compile_definitions(faultline_test_support PRIVATE FAULTLINE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

foreach(source IN ITEMS
    app/command_line_test.cpp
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
    ui/attack_page_test.cpp
    ui/classroom_test.cpp
    ui/data_pages_test.cpp
    ui/export_test.cpp
    ui/figures_test.cpp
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
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=")
endforeach()
target_compile_definitions(command_line_test PRIVATE FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>")
add_dependencies(command_line_test faultline)
add_dependencies(faultline_test_support faultline_torch)

foreach(source IN ITEMS bench/core_bench.cpp bench/guided_bench.cpp reference/tag_texts.cpp reference/tokenize_texts.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE faultline_core)
endforeach()

foreach(name IN ITEMS typo_window_bench window_bench)
    add_executable(${name} bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE faultline_ui)
endforeach()

find_package(CLI11 REQUIRED)

add_executable(faultline)
target_sources(faultline PRIVATE
    cli/command_line.cpp
    cli/interruption.cpp
    cli/progress_printer.cpp
    commands/attack.cpp
    commands/attack_options.cpp
    commands/attention.cpp
    commands/commands.cpp
    commands/compare.cpp
    commands/data_options.cpp
    commands/distance.cpp
    commands/evaluate.cpp
    commands/export.cpp
    commands/figure_output.cpp
    commands/models.cpp
    commands/pairs.cpp
    commands/persistence.cpp
    commands/predict.cpp
    commands/scan.cpp
    commands/shared_options.cpp
    commands/stats.cpp
    commands/study.cpp
    commands/thesaurus.cpp
    commands/train.cpp
    commands/typo_options.cpp
    commands/typo_study.cpp
    commands/typos.cpp
    main.cpp
)
target_link_libraries(faultline PRIVATE faultline_ui CLI11::CLI11)
add_dependencies(faultline faultline_torch)

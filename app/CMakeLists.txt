find_package(CLI11 REQUIRED)

add_executable(faultline)
target_sources(faultline PRIVATE
    cli/command_line.cpp
    cli/completions.cpp
    cli/interruption.cpp
    cli/man_page.cpp
    cli/progress_printer.cpp
    commands/attack.cpp
    commands/attack_options.cpp
    commands/attention.cpp
    commands/commands.cpp
    commands/compare.cpp
    commands/data_options.cpp
    commands/describe.cpp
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

file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(faultline PROPERTIES INSTALL_RPATH "${own_folder}/${libraries}")
install(TARGETS faultline)

# The program describes itself, so these cannot fall behind its options.
function(install_description format folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(TARGET faultline POST_BUILD COMMAND faultline describe ${format} --out ${file} BYPRODUCTS ${file})
    install(FILES ${file} DESTINATION share/${folder})
endfunction()
install_description(man man/man1 faultline.1.gz)
install_description(bash bash-completion/completions faultline)
install_description(zsh zsh/vendor-completions _faultline)
install_description(fish fish/vendor_completions.d faultline.fish)

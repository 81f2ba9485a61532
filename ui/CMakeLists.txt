add_library(faultline_ui STATIC)
target_sources(faultline_ui PRIVATE
    attack/attack_page.cpp
    attack/attack_panel.cpp
    attack/attack_work.cpp
    audit/audit_page.cpp
    audit/audit_work.cpp
    classroom/lesson_bar.cpp
    classroom/lessons.cpp
    classroom/points_page.cpp
    classroom/presenter.cpp
    common/core_translation.cpp
    common/palette.cpp
    common/preferences.cpp
    common/sentence_edit.cpp
    common/table_view.cpp
    common/text.cpp
    common/theme.cpp
    common/transport_bar.cpp
    common/widgets.cpp
    data/data_dialog.cpp
    export/animation_export.cpp
    export/export_dialog.cpp
    export/figure_export.cpp
    export/handout.cpp
    models/model_manager.cpp
    plots/attack_figures.cpp
    plots/attention_figure.cpp
    plots/audit_figure.cpp
    plots/axis.cpp
    plots/barcode_figure.cpp
    plots/canvas.cpp
    plots/cell_grid.cpp
    plots/chart.cpp
    plots/color_scale.cpp
    plots/curves.cpp
    plots/diagram_figure.cpp
    plots/diagram_plot.cpp
    plots/distribution_figures.cpp
    plots/figure.cpp
    plots/figure_row.cpp
    plots/figure_view.cpp
    plots/heatmap_figure.cpp
    plots/letter_map_figure.cpp
    plots/points_figure.cpp
    plots/ring_layout.cpp
    plots/study_figures.cpp
    plots/study_publication.cpp
    plots/token_graph_figure.cpp
    plots/topology_figures.cpp
    plots/topology_scene.cpp
    plots/typo_charts.cpp
    plots/typo_figures.cpp
    plots/typo_graph_colorings.cpp
    plots/typo_graph_figure.cpp
    plots/violin.cpp
    plots/violin_figure.cpp
    session/history.cpp
    session/result_checks.cpp
    session/result_fields.cpp
    session/session_fields.cpp
    session/session_file.cpp
    session/session_keeper.cpp
    session/stored_results.cpp
    shell/absence.cpp
    shell/activity_bar.cpp
    shell/header_bar.cpp
    shell/jobs.cpp
    shell/main_menu.cpp
    shell/main_window.cpp
    shell/session.cpp
    shell/workspace.cpp
    shell/workspace_session.cpp
    study/study_form.cpp
    study/study_page.cpp
    study/study_work.cpp
    topology/pair_card.cpp
    topology/topology_options.cpp
    topology/topology_page.cpp
    typos/typo_panel.cpp
    typos/typo_rules_bar.cpp
    typos/typo_table.cpp
    typos/typo_view_options.cpp
    typos/typo_work.cpp
    typos/typos_page.cpp
    typos/word_chips.cpp
)
find_package(GIF 5.1 REQUIRED)
target_link_libraries(faultline_ui PUBLIC faultline_core Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts GIF::GIF)
set_target_properties(faultline_ui PROPERTIES AUTOMOC ON)

qt_add_resources(resource_sources ${PROJECT_SOURCE_DIR}/resources/faultline.qrc)
set_source_files_properties(${resource_sources} PROPERTIES SKIP_AUTOMOC ON)
target_sources(faultline_ui PRIVATE ${resource_sources})

# translations/update brings the catalogues up to date with the sources.
set(catalogues faultline_de.ts faultline_en.ts faultline_zh_CN.ts)
list(TRANSFORM catalogues PREPEND ${PROJECT_SOURCE_DIR}/translations/)
qt_add_translations(faultline_ui TS_FILES ${catalogues} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)

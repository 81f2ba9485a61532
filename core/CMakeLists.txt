find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Torch REQUIRED)
# Debian has no CMake package for GUDHI, and its one for oneDNN asks for OpenCL's headers, which we do not use.
find_path(GUDHI_INCLUDE_DIR gudhi/Simplex_tree.h REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
find_path(DNNL_INCLUDE_DIR oneapi/dnnl/dnnl.hpp REQUIRED)
find_library(DNNL_LIBRARY dnnl REQUIRED)

add_library(faultline_core SHARED)
target_sources(faultline_core PRIVATE
    api/attack.cpp
    api/model.cpp
    api/topology.cpp
    api/typos.cpp
    attack/attack_log.cpp
    attack/attack_record.cpp
    attack/attack_tools.cpp
    attack/english/inflection.cpp
    attack/english/tag.cpp
    attack/english/tagger.cpp
    attack/english/thesaurus.cpp
    attack/english/thesaurus_builder.cpp
    attack/english/tone.cpp
    attack/english/wordnet.cpp
    attack/synonyms.cpp
    attack/textfooler.cpp
    audit/outside_model.cpp
    audit/scan.cpp
    base/limits.cpp
    base/locations.cpp
    base/parallel.cpp
    base/task.cpp
    base/time_left.cpp
    io/csv.cpp
    io/data_table.cpp
    io/digest.cpp
    io/files.cpp
    io/journal.cpp
    io/json_file.cpp
    io/json_rows.cpp
    io/labelled_data.cpp
    io/npy.cpp
    io/number_file.cpp
    io/numbers.cpp
    io/sampling.cpp
    io/table.cpp
    io/text_file.cpp
    models/attention.cpp
    models/bilstm/bilstm.cpp
    models/bilstm/bilstm_config.cpp
    models/bilstm/bilstm_input.cpp
    models/checkpoint/checkpoint.cpp
    models/checkpoint/pickle.cpp
    models/checkpoint/pytorch_file.cpp
    models/checkpoint/safetensors.cpp
    models/checkpoint/stored_zip.cpp
    models/checkpoint/tensor.cpp
    models/classifier.cpp
    models/encoder/cpu_encoder.cpp
    models/encoder/encoder.cpp
    models/encoder/encoder_config.cpp
    models/encoder/float_buffer.cpp
    models/encoder/products.cpp
    models/encoder/row_kernels.cpp
    models/evaluation.cpp
    models/hub/http.cpp
    models/hub/hub_cache.cpp
    models/hub/hub_client.cpp
    models/hub/hub_download.cpp
    models/hub/hub_settings.cpp
    models/label_names.cpp
    models/model_digest.cpp
    models/model_loader.cpp
    models/model_source.cpp
    models/remembering_classifier.cpp
    models/text_variants.cpp
    models/torch/torch_module.cpp
    models/training/held_out.cpp
    models/training/trainee.cpp
    models/training/training.cpp
    models/training/training_data.cpp
    models/training/training_state.cpp
    report/report_table.cpp
    stats/density.cpp
    stats/distributions.cpp
    stats/group_files.cpp
    stats/group_tests.cpp
    stats/intervals.cpp
    stats/isolines.cpp
    stats/spread.cpp
    stats/summaries.cpp
    study/manifest.cpp
    study/settings_json.cpp
    study/study_folder.cpp
    study/study_plan.cpp
    study/study_report.cpp
    study/study_results.cpp
    study/study_rows.cpp
    study/study_run.cpp
    study/study_tables.cpp
    text/bert_words.cpp
    text/byte_bpe.cpp
    text/tokenizer.cpp
    text/tokenizer_files.cpp
    text/unicode.cpp
    text/wordpiece.cpp
    text/wordpiece_learning.cpp
    text/words.cpp
    topology/attention_pair.cpp
    topology/attention_space.cpp
    topology/bottleneck.cpp
    topology/comparison.cpp
    topology/cycles.cpp
    topology/diagram.cpp
    topology/filtration.cpp
    topology/filtration_story.cpp
    topology/gudhi_engine.cpp
    topology/head_summaries.cpp
    topology/matching_problem.cpp
    topology/persistence.cpp
    topology/point_cloud.cpp
    topology/rips_kernel.cpp
    topology/small_assignment.cpp
    topology/sparse_assignment.cpp
    topology/token_alignment.cpp
    topology/topology_files.cpp
    topology/wasserstein.cpp
    typos/alphabets.cpp
    typos/experiment.cpp
    typos/flip_judge.cpp
    typos/force_layout.cpp
    typos/guided_search.cpp
    typos/inference.cpp
    typos/propagation.cpp
    typos/survey.cpp
    typos/survey_comparison.cpp
    typos/typo_graph.cpp
    typos/typo_set.cpp
    typos/typo_study.cpp
)
target_include_directories(faultline_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(faultline_core SYSTEM PRIVATE ${GUDHI_INCLUDE_DIR} ${BOOST_INCLUDE_DIR} ${DNNL_INCLUDE_DIR})
target_compile_definitions(faultline_core
    PUBLIC FAULTLINE_VERSION="${PROJECT_VERSION}"
    PRIVATE EIGEN_DONT_PARALLELIZE BOOST_ALLOW_DEPRECATED_HEADERS)
target_compile_options(faultline_core PRIVATE -fno-semantic-interposition)
target_link_libraries(faultline_core
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Eigen3::Eigen ICU::uc ICU::i18n LibArchive::LibArchive CURL::libcurl OpenSSL::Crypto OpenMP::OpenMP_CXX
            ${DNNL_LIBRARY} ${CMAKE_DL_LIBS})

# The loops over attention maps and diagrams should become vector code, which a square root that sets errno cannot.
set_source_files_properties(models/attention.cpp topology/attention_space.cpp topology/wasserstein.cpp
    PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-fno-math-errno")

add_library(faultline_torch MODULE
    models/torch/module/learner.cpp
    models/torch/module/module.cpp
    models/torch/module/networks.cpp
)
set_target_properties(faultline_torch PROPERTIES
    PREFIX "" SUFFIX ".so" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/faultline)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND Torch_VERSION VERSION_LESS 2)
    target_compile_options(faultline_torch PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/models/torch/module/plain_vector.h)
endif()
target_link_libraries(faultline_torch PRIVATE faultline_core ${TORCH_LIBRARIES})

# The libraries that core's own headers use are no concern of the installed ones, so the exported target is another.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Faultline)
configure_package_config_file(api/FaultlineConfig.cmake.in FaultlineConfig.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(FaultlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set_target_properties(faultline_core PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(faultline_torch PROPERTIES INSTALL_RPATH "${own_folder}/..")
install(TARGETS faultline_core)
install(TARGETS faultline_torch DESTINATION ${CMAKE_INSTALL_LIBDIR}/faultline)
install(FILES api/attack.h api/error.h api/model.h api/topology.h api/typos.h
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/faultline)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/FaultlineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FaultlineConfigVersion.cmake
    DESTINATION ${package_folder})

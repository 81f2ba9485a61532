find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Torch REQUIRED)
# Debian has no CMake package for GUDHI, and its one for oneDNN asks for OpenCL's headers, which we do not use.
find_path(GUDHI_INCLUDE_DIR gudhi/Simplex_tree.h REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
find_path(DNNL_INCLUDE_DIR oneapi/dnnl/dnnl.hpp REQUIRED)
find_library(DNNL_LIBRARY dnnl REQUIRED)

faultline_find_files(sources core *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(models/torch/module|io/modules)/")
add_library(faultline_core SHARED ${sources})
faultline_expose_headers(faultline_core core)
faultline_precompile(faultline_core)
target_include_directories(faultline_core SYSTEM PRIVATE ${GUDHI_INCLUDE_DIR} ${BOOST_INCLUDE_DIR} ${DNNL_INCLUDE_DIR})
target_compile_definitions(faultline_core
    PUBLIC FAULTLINE_VERSION="${PROJECT_VERSION}"
    PRIVATE EIGEN_DONT_PARALLELIZE BOOST_ALLOW_DEPRECATED_HEADERS)
target_compile_options(faultline_core PRIVATE -fno-semantic-interposition)
target_link_libraries(faultline_core
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Eigen3::Eigen ICU::uc ICU::i18n LibArchive::LibArchive ZLIB::ZLIB CURL::libcurl OpenSSL::Crypto OpenMP::OpenMP_CXX
            ${DNNL_LIBRARY} ${CMAKE_DL_LIBS})

# The loops over attention maps and diagrams should become vector code, which a square root that sets errno cannot.
set_source_files_properties(models/attention.cpp topology/attention_space.cpp topology/wasserstein.cpp
    PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)

faultline_find_files(sources core/models/torch/module *.cpp)
add_library(faultline_torch MODULE ${sources})
set_target_properties(faultline_torch PROPERTIES
    PREFIX "" SUFFIX ".so" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/faultline)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND Torch_VERSION VERSION_LESS 2)
    target_compile_options(faultline_torch PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/models/torch/module/plain_vector.h)
endif()
target_link_libraries(faultline_torch PRIVATE faultline_core ${TORCH_LIBRARIES})

include(${PROJECT_SOURCE_DIR}/resources/cmake/table_modules.cmake)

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

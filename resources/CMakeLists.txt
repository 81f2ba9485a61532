file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/faultline)
foreach(folder IN ITEMS examples models thesaurus)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/faultline/${folder} SYMBOLIC)
endforeach()

# A package names whoever builds it, as Debian's own tools do: by DEBFULLNAME and DEBEMAIL, or else as git knows them,
# or else by their account on this machine.
function(faultline_builder variable from_environment git_key otherwise)
    set(value "$ENV{${from_environment}}")
    if(NOT value)
        execute_process(COMMAND git config ${git_key} OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
    if(NOT value)
        set(value "${otherwise}")
    endif()
    set(${variable} "${value}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND id -un OUTPUT_VARIABLE account OUTPUT_STRIP_TRAILING_WHITESPACE)
cmake_host_system_information(RESULT host QUERY HOSTNAME)
faultline_builder(name DEBFULLNAME user.name "${account}")
faultline_builder(address DEBEMAIL user.email "${account}@${host}")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name} <${address}>")

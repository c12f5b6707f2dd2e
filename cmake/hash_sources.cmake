# Writes OUTPUT, which defines code_fingerprint() from the files in LIST and from LIBRARIES.
file(STRINGS ${LIST} sources ENCODING UTF-8)
set(all "${LIBRARIES}")
foreach(source ${sources})
    file(SHA256 ${source} one)
    string(APPEND all ${one})
endforeach()
string(SHA256 all "${all}")
file(WRITE ${OUTPUT} "namespace arenite { const char* code_fingerprint() { return \"${all}\"; } }\n")

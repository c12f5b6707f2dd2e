add_library(arenite_study STATIC demo.cpp summary.cpp)
target_link_libraries(arenite_study PUBLIC
    arenite_flow arenite_generator arenite_io arenite_morphology)

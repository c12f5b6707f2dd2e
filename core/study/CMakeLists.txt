add_library(arenite_study STATIC
    artefacts.cpp baselines.cpp demo.cpp summary.cpp validation.cpp validation_report.cpp)
target_link_libraries(arenite_study PUBLIC
    arenite_flow arenite_generator arenite_io arenite_morphology)

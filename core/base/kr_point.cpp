#include "base/kr_point.h"

#include "base/fields.h"

namespace arenite {

void fields(Fields& field, KrPoint& point) {
    bool imbibition = point.process == Process::imbibition;
    field.needed("sw", point.sw);
    field.needed("kr", point.kr);
    field("non_wetting", point.non_wetting);
    field("imbibition", imbibition);
    if (field.reading()) {
        point.process = imbibition ? Process::imbibition : Process::drainage;
    }
}

} // namespace arenite

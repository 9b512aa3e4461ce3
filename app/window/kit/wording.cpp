#include "app/window/kit/wording.h"

#include <QCoreApplication>

#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"

namespace terrain {

QString without_mnemonic(QString text) { return text.replace("&", "&&"); }

}  // namespace terrain

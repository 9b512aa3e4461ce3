#include "app/window/kit/wording.h"

#include <QCoreApplication>

namespace terrain {

QString without_mnemonic(QString text) { return text.replace("&", "&&"); }

}  // namespace terrain

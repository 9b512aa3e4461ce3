#include "app/export/options.h"

#include <QLocale>
#include <algorithm>
#include <array>

namespace terrain {

QPageSize::PageSizeId local_paper() {
  // The countries that the Unicode locale data gives Letter.
  constexpr std::array kLetterLands{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,   QLocale::PuertoRico,
                                    QLocale::Belize,       QLocale::Chile,     QLocale::Colombia, QLocale::CostaRica,
                                    QLocale::Guatemala,    QLocale::Nicaragua, QLocale::Panama,   QLocale::Philippines,
                                    QLocale::ElSalvador,   QLocale::Venezuela};
  QLocale locale = QLocale::system();
  for (const char* name : {"LANG", "LC_PAPER", "LC_ALL"}) {
    if (!qEnvironmentVariableIsEmpty(name)) locale = QLocale(qEnvironmentVariable(name));
  }
  return std::ranges::count(kLetterLands, locale.territory()) > 0 ? QPageSize::Letter : QPageSize::A4;
}

}  // namespace terrain

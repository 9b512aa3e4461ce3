#include "app/window/kit/wording.h"

#include <QCoreApplication>

#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"

namespace terrain {

QString score_text(int score) { return QString::number(score).replace('-', "−"); }

QString verdict_text(int gap) { return sign_of(verdict_on(gap)) + " " + to_qt(name_of(verdict_on(gap))); }

QString gaps_text(const Scores& scores) {
  const auto signed_gap = [&scores](Half half) {
    return QString::number(scores.gap_of(half)) + "\u00A0" + sign_of(verdict_on(scores.gap_of(half)));
  };
  return QCoreApplication::translate("Wording", "%1 and %2").arg(signed_gap(Half::Top), signed_gap(Half::Left));
}

QString without_mnemonic(QString text) { return text.replace("&", "&&"); }

}  // namespace terrain

#pragma once

#include <QString>

#include "core/analysis/balance/scores.h"

/// Phrases that several parts of the window share.
namespace terrain {

/// With a true minus sign.
QString score_text(int score);
/// Text for a button or a menu, where "&" would mark a key.
QString without_mnemonic(QString text);

}  // namespace terrain

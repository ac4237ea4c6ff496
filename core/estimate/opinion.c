/* The cover knows words, and the network what lies between and around them. Where the network finds
 * a password likelier than its cover does, the two meet half way. Where it finds it less likely, it
 * has a small say, and only on a short one: it learnt from passwords, and knows no phrases and
 * few long words. */
#include "estimate/opinion.h"

#include "estimate/costs.h"
#include "network/network.h"

enum { LONGEST_RAISED = 14 };

/* The network's cost counts as at most this much above the cover's. */
#define MOST_EXCESS PWS_BITS(22)
/* No network finds a password with a dearer cover likely enough to change its score. */
#define HOPELESS PWS_BITS(76)

uint32_t pws_weigh_opinion(const pws_policy *policy, const pws_password *password, uint32_t cost,
                           bool is_listed, bool has_long_word) {
  const pws_filter *filter = policy->filters;
  size_t left = policy->filter_count;
  for (; left && !filter->network.rows; left--) filter++;
  size_t size = password->folded_size;
  bool is_ascii = pws_count_code_points(password->folded, size) == size;
  if (!left || size == 0 || cost > HOPELESS || !is_ascii) return cost;

  /* A listed password's cost is that of its tier's last entry. It is first lowered by all that it
   * can rise, so that the network finds it a place within the tier. */
  uint32_t divisor = is_listed ? 11 : 4;
  bool may_rise =
      is_listed ? cost >= MOST_EXCESS / divisor : size <= LONGEST_RAISED && !has_long_word;
  if (is_listed && may_rise) cost -= MOST_EXCESS / divisor;
  uint32_t limit = cost + (may_rise ? MOST_EXCESS : 0);
  uint32_t opinion = pws_network_cost(&filter->network, password->folded, size, limit);
  return opinion < cost ? (cost + opinion) / 2 : cost + (opinion - cost) / divisor;
}

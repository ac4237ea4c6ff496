/* That the network's costs are those of a probability distribution, whatever its weights. */
#include "scalar_network.h"
#include "test.h"

static double probability(uint32_t cost) { return exp2(-(double)cost / BIT); }

static void test_the_two_ways_of_a_fork_add_up_to_just_under_one(void) {
  for (int32_t logit = INT16_MIN; logit <= INT16_MAX; logit++) {
    double sum = probability(choice_cost(logit, false)) + probability(choice_cost(logit, true));
    EXPECT(sum <= 1 && sum > 0.99);
  }
}

static void test_each_way_of_each_fork_leads_to_one_place(void) {
  uint32_t destinations[PWS_FORKS][2] = {{0}};
  double kraft_sum = 0;
  for (uint32_t leaf = 0; leaf < PWS_LEAVES; leaf++) {
    int depth = 0;
    pws_branch branch = PWS_ROOT;
    for (; branch.first < branch.last; depth++) {
      uint32_t fork = branch.fork;
      EXPECT(fork < PWS_FORKS);
      uint32_t *known = &destinations[fork][pws_branch_descend(&branch, leaf)];
      uint32_t destination = 1 + branch.first * PWS_LEAVES + branch.last;
      EXPECT(*known == 0 || *known == destination);
      *known = destination;
    }
    EXPECT(branch.first == leaf && depth <= PWS_DEEPEST_LEAF);
    kraft_sum += exp2(-depth);
  }
  EXPECT(kraft_sum == 1);
}

static void test_characters_that_share_a_leaf_share_its_probability(void) {
  uint32_t sharers[PWS_LEAVES] = {[PWS_LEAF_END] = 1};
  for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
    if (pws_network_accepts((uint8_t)byte)) sharers[pws_leaf_of((uint8_t)byte)]++;
  }
  EXPECT(sharers[PWS_LEAF_OTHER] * probability(OTHER_COST) <= 1);
  for (uint32_t leaf = PWS_LEAF_OTHER + 1; leaf < PWS_LEAVES; leaf++) EXPECT(sharers[leaf] == 1);
}

static bool opens(uint32_t width, size_t size) {
  static uint8_t body[1 << 16];
  pws_network network;
  pws_store16(body, width);
  return pws_network_open(&network, &(pws_cursor){body, size});
}

static void test_only_a_body_of_a_known_width_and_the_exact_length_opens(void) {
  for (uint32_t width = 0; width <= 320; width++) {
    size_t size = test_network_size(width);
    EXPECT(opens(width, size) == (width >= 32 && width <= 256 && width % 32 == 0));
    EXPECT(!opens(width, size - 1) && !opens(width, size + 1) && !opens(width, 0));
  }
}

int main(void) {
  test_the_two_ways_of_a_fork_add_up_to_just_under_one();
  test_each_way_of_each_fork_leads_to_one_place();
  test_characters_that_share_a_leaf_share_its_probability();
  test_only_a_body_of_a_known_width_and_the_exact_length_opens();
  return 0;
}

"""Tests of the fixing of roundings in PTX."""

import unittest

from rounding import fix_rounding

PRODUCT = "\tmul.ftz.f32 \t%f3, %f1, %f2;"
SUM = "\tadd.ftz.f32 \t%f5, %f3, %f4;"
ROUNDED_SUM = "\tadd.rn.ftz.f32 \t%f5, %f3, %f4;"


def last_line(*lines: str) -> str:
    return fix_rounding("\n".join(lines)).split("\n")[-1]


class Rounding(unittest.TestCase):
    def test_a_product_is_fused_into_its_sum(self) -> None:
        self.assertEqual(last_line(PRODUCT, SUM), "\tfma.rn.ftz.f32 \t%f5, %f1, %f2, %f4;")

    def test_a_difference_negates_its_second_term(self) -> None:
        first = last_line(PRODUCT, "\tsub.ftz.f32 \t%f5, %f3, %f4;")
        self.assertIn("%minus, %f4; fma.rn.ftz.f32 %f5, %f1, %f2, %minus;", first)
        second = last_line(PRODUCT, "\tsub.ftz.f32 \t%f5, %f4, %f3;")
        self.assertIn("%minus, %f1; fma.rn.ftz.f32 %f5, %minus, %f2, %f4;", second)

    def test_nothing_is_fused_once_a_factor_may_have_changed(self) -> None:
        for between in ("\tmov.f32 \t%f1, %f9;", "$L__BB0_1:"):
            self.assertEqual(last_line(PRODUCT, between, SUM), ROUNDED_SUM)

    def test_a_product_with_another_use_is_not_fused(self) -> None:
        self.assertEqual(last_line(PRODUCT, "\tst.global.f32 \t[%rd1], %f3;", SUM), ROUNDED_SUM)

    def test_a_rounding_that_is_left_open_is_an_error(self) -> None:
        with self.assertRaises(ValueError):
            fix_rounding("\tadd.f64 \t%fd1, %fd2, %fd3;")

@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(42) var<storage, read> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read> emissions_: array<vec2u>;
@group(0) @binding(47) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[23u].x;
		if (v7 != 0u) {
			let v8 = signature_[22u].z;
			var v9 = v8 * 2u;
			if (v7 != 1u) {
				var v10 = v8 * 2u;
				var v11 = v7;
				var v12 = u32();
				loop {
					let v13 = v10;
					let v14 = v11;
					let v15 = (v14 >> 1u);
					let v16 = v13 + v15 * 17u;
					let v17 = emissions_[v16 + 12u];
					let v18 = (v17.x > v6);
					let v19 = select(v16, v13, v18);
					let v20 = (v14 - v15);
					if (v20 <= 1u) {
						v12 = v19;
						break;
					}
					else {
						v10 = v19;
						v11 = v20;
						continue;
					}
				}
				v9 = v12;
			}
			let v21 = emissions_[v9 + 13u];
			let v22 = emissions_[v9 + 12u];
			let v23 = (v6 - v22.x);
			let v24 = max((bitcast<f32>(v21.x) - (bitcast<f32>(v21.y) * f32(v23))), 0f);
			let v25 = emissions_[v9 + 7u];
			let v26 = bitcast<f32>(v25.y);
			let v27 = emissions_[v9 + 8u];
			let v28 = bitcast<f32>(v27.x);
			let v29 = bitcast<f32>(v27.y);
			let v30 = (((v26 * v26) + (v28 * v28)) + (v29 * v29));
			var v31 = f32();
			var v32 = f32();
			var v33 = f32();
			var v34 = f32();
			var v35 = f32();
			var v36 = f32();
			var v37 = f32();
			var v38 = f32();
			var v39 = f32();
			var v40 = true;
			if (!((v30 * abs(v24)) < 1e-20f)) {
				let v41 = sqrt(v30);
				let v42 = (v41 * (-v24));
				let v43 = (1f / v41);
				let v44 = (v26 * v43);
				let v45 = (v28 * v43);
				let v46 = (v29 * v43);
				let v47 = (abs(v42) < 0.03f);
				var v48 = f32();
				var v49 = true;
				if (!v47) {
					v48 = sin(v42);
					v49 = false;
				}
				var v50 = v48;
				if v49 {
					v50 = (v42 * (1f - ((v42 * v42) / 6f)));
				}
				let v51 = select((1f - cos(v42)), (v42 * (v50 * 0.5f)), v47);
				let v52 = emissions_[v9];
				let v53 = bitcast<f32>(v52.x);
				let v54 = bitcast<f32>(v52.y);
				let v55 = emissions_[v9 + 1u];
				let v56 = bitcast<f32>(v55.x);
				let v57 = ((v45 * v56) - (v46 * v54));
				let v58 = ((v46 * v53) - (v44 * v56));
				let v59 = ((v44 * v54) - (v45 * v53));
				let v60 = bitcast<f32>(v55.y);
				let v61 = emissions_[v9 + 2u];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = ((v45 * v63) - (v46 * v62));
				let v65 = ((v46 * v60) - (v44 * v63));
				let v66 = ((v44 * v62) - (v45 * v60));
				let v67 = emissions_[v9 + 3u];
				let v68 = bitcast<f32>(v67.x);
				let v69 = bitcast<f32>(v67.y);
				let v70 = emissions_[v9 + 4u];
				let v71 = bitcast<f32>(v70.x);
				let v72 = ((v45 * v71) - (v46 * v69));
				let v73 = ((v46 * v68) - (v44 * v71));
				let v74 = ((v44 * v69) - (v45 * v68));
				v31 = ((v71 + (v50 * v74)) + (v51 * ((v44 * v73) - (v45 * v72))));
				v32 = ((v69 + (v50 * v73)) + (v51 * ((v46 * v72) - (v44 * v74))));
				v33 = ((v68 + (v50 * v72)) + (v51 * ((v45 * v74) - (v46 * v73))));
				v34 = ((v63 + (v50 * v66)) + (v51 * ((v44 * v65) - (v45 * v64))));
				v35 = ((v62 + (v50 * v65)) + (v51 * ((v46 * v64) - (v44 * v66))));
				v36 = ((v60 + (v50 * v64)) + (v51 * ((v45 * v66) - (v46 * v65))));
				v37 = ((v53 + (v50 * v57)) + (v51 * ((v45 * v59) - (v46 * v58))));
				v38 = ((v54 + (v50 * v58)) + (v51 * ((v46 * v57) - (v44 * v59))));
				v39 = ((v56 + (v50 * v59)) + (v51 * ((v44 * v58) - (v45 * v57))));
				v40 = false;
			}
			var v75 = v39;
			var v76 = v38;
			var v77 = v37;
			var v78 = v36;
			var v79 = v35;
			var v80 = v34;
			var v81 = v33;
			var v82 = v32;
			var v83 = v31;
			if v40 {
				let v84 = emissions_[v9];
				let v85 = emissions_[v9 + 1u];
				let v86 = emissions_[v9 + 2u];
				let v87 = emissions_[v9 + 3u];
				let v88 = emissions_[v9 + 4u];
				v75 = bitcast<f32>(v85.x);
				v76 = bitcast<f32>(v84.y);
				v77 = bitcast<f32>(v84.x);
				v78 = bitcast<f32>(v85.y);
				v79 = bitcast<f32>(v86.x);
				v80 = bitcast<f32>(v86.y);
				v81 = bitcast<f32>(v87.x);
				v82 = bitcast<f32>(v87.y);
				v83 = bitcast<f32>(v88.x);
			}
			let v89 = emissions_[v9 + 4u];
			let v90 = bitcast<f32>(v89.y);
			let v91 = emissions_[v9 + 5u];
			let v92 = bitcast<f32>(v91.x);
			let v93 = bitcast<f32>(v91.y);
			let v94 = emissions_[v9 + 6u];
			let v95 = bitcast<f32>(v94.x);
			let v96 = bitcast<f32>(v94.y);
			let v97 = emissions_[v9 + 7u];
			let v98 = bitcast<f32>(v97.x);
			let v99 = (v90 - (v24 * v95));
			let v100 = (v92 - (v24 * v96));
			let v101 = (v93 - (v24 * v98));
			let v102 = emissions_[v9 + 12u];
			let v103 = (v102.y + v23);
			let v104 = emissions_[v9 + 9u];
			var v105 = f32();
			var v106 = f32();
			var v107 = f32();
			var v108 = true;
			if ((v104.x & 4294967294u) != 2u) {
				let v109 = emissions_[v9 + 11u];
				var v110 = (f32((((v103 * 2447445414u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				var v111 = (f32((((v103 * 3242174889u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				if (v109.x != 0u) {
					let v112 = (v103 % v109.x);
					let v113 = (v104.x != 0u);
					var v114 = f32();
					var v115 = true;
					if v113 {
						let v116 = emissions_[v9 + 11u];
						v114 = ((f32((v112 % v116.y)) + 0.5f) / f32(v116.y));
						v115 = false;
					}
					var v117 = v114;
					if v115 {
						v117 = select(((f32(v112) + 0.5f) / f32(v109.x)), 0f, (v109.x == 1u));
					}
					var v118 = f32();
					var v119 = true;
					if v113 {
						let v120 = emissions_[v9 + 11u];
						v118 = ((f32((v112 / v120.y)) + 0.5f) / f32((v109.x / v120.y)));
						v119 = false;
					}
					var v121 = v118;
					if v119 {
						v121 = (f32((((v112 * 2654435769u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
					}
					v110 = v121;
					v111 = v117;
				}
				var v122 = f32();
				var v123 = f32();
				var v124 = true;
				if (v104.x != 0u) {
					v122 = ((v110 * 2f) + (-1f));
					v123 = ((v111 * 2f) + (-1f));
					v124 = false;
				}
				var v125 = v122;
				var v126 = 0f;
				var v127 = v123;
				if v124 {
					let v128 = (v110 * 6.2831855f);
					let v129 = sqrt(v111);
					v125 = (v129 * sin(v128));
					v126 = (v129 * 0f);
					v127 = (v129 * cos(v128));
				}
				v105 = v125;
				v106 = v126;
				v107 = v127;
				v108 = false;
			}
			var v130 = v107;
			var v131 = v106;
			var v132 = v105;
			if v108 {
				let v133 = (f32((((v103 * 2882110345u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				let v134 = (f32((((v103 * 2360945575u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				let v135 = ((f32((((v103 * 3518319155u) >> 8u) ^ 8388608u)) * 5.9604645e-08f) * 2f);
				var v136 = f32();
				var v137 = f32();
				var v138 = f32();
				var v139 = true;
				if (v104.x != 3u) {
					let v140 = (v135 + (-1f));
					let v141 = sqrt(max((1f - (v140 * v140)), 0f));
					let v142 = (v133 * 6.2831855f);
					let v143 = (cos(v142) * v141);
					let v144 = (sin(v142) * v141);
					var v145 = 0f;
					if (v134 > 0f) {
						v145 = pow(v134, 0.33333334f);
					}
					v136 = (v144 * v145);
					v137 = (v140 * v145);
					v138 = (v143 * v145);
					v139 = false;
				}
				var v146 = v136;
				var v147 = v137;
				var v148 = v138;
				if v139 {
					v146 = ((v134 * 2f) + (-1f));
					v147 = ((v133 * 2f) + (-1f));
					v148 = (v135 + (-1f));
				}
				v130 = v148;
				v131 = v147;
				v132 = v146;
			}
			let v149 = emissions_[v9 + 9u];
			let v150 = emissions_[v9 + 10u];
			let v151 = (v130 * bitcast<f32>(v149.y));
			let v152 = (v131 * bitcast<f32>(v150.x));
			let v153 = (v132 * bitcast<f32>(v150.y));
			let v154 = (((v77 * v151) + (v78 * v152)) + (v81 * v153));
			let v155 = (((v76 * v151) + (v79 * v152)) + (v82 * v153));
			let v156 = (((v75 * v151) + (v80 * v152)) + (v83 * v153));
			let v157 = signature_[21u].x;
			let v158 = state_[v157];
			let v159 = ((v6 + 2654435769u) + v158.y);
			let v160 = (((v159 >> 16u) ^ v159) * 2246822507u);
			let v161 = (((v160 >> 13u) ^ v160) * 3266489909u);
			let v162 = ((v161 >> 16u) ^ v161);
			let v163 = emissions_[v9 + 14u];
			let v164 = (1f - (bitcast<f32>(v163.y) * ((((f32((v162 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f)));
			let v165 = sqrt(max((1f - (v164 * v164)), 0f));
			let v166 = ((((f32(((v162 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) * 6.2831855f);
			let v167 = (cos(v166) * v165);
			let v168 = (sin(v166) * v165);
			let v169 = bitcast<f32>(v163.x);
			let v170 = emissions_[v9 + 15u];
			let v171 = bitcast<f32>(v170.x);
			let v172 = ((v171 * (v95 + ((v28 * v156) - (v29 * v155)))) + (v169 * ((v81 * v168) + ((v78 * v164) + (v77 * v167)))));
			let v173 = ((v171 * (v96 + ((v29 * v154) - (v26 * v156)))) + (v169 * ((v82 * v168) + ((v79 * v164) + (v76 * v167)))));
			let v174 = ((v171 * (v98 + ((v26 * v155) - (v28 * v154)))) + (v169 * ((v83 * v168) + ((v80 * v164) + (v75 * v167)))));
			let v175 = bitcast<f32>(signature_[1u].w);
			let v176 = bitcast<f32>(signature_[2u].x);
			let v177 = bitcast<f32>(signature_[2u].y);
			let v178 = (v24 * 0.5f);
			let v179 = ((v99 + v154) + (v24 * ((v178 * v175) + v172)));
			let v180 = ((v100 + v155) + (v24 * ((v178 * v176) + v173)));
			let v181 = ((v101 + v156) + (v24 * ((v178 * v177) + v174)));
			let v182 = ((v24 * v175) + v172);
			let v183 = ((v24 * v176) + v173);
			let v184 = ((v24 * v177) + v174);
			let v185 = ((v75 * v156) + ((v77 * v154) + (v76 * v155)));
			let v186 = ((v80 * v156) + ((v78 * v154) + (v79 * v155)));
			let v187 = ((v83 * v156) + ((v81 * v154) + (v82 * v155)));
			let v188 = emissions_[v9];
			let v189 = emissions_[v9 + 1u];
			let v190 = emissions_[v9 + 2u];
			let v191 = emissions_[v9 + 3u];
			let v192 = emissions_[v9 + 4u];
			let v193 = (v90 + (((v185 * bitcast<f32>(v188.x)) + (v186 * bitcast<f32>(v189.y))) + (v187 * bitcast<f32>(v191.x))));
			let v194 = (v92 + (((v185 * bitcast<f32>(v188.y)) + (v186 * bitcast<f32>(v190.x))) + (v187 * bitcast<f32>(v191.y))));
			let v195 = (v93 + (((v185 * bitcast<f32>(v189.x)) + (v186 * bitcast<f32>(v190.y))) + (v187 * bitcast<f32>(v192.x))));
			let v196 = bitcast<f32>(signature_[0u].z);
			var v197 = v184;
			var v198 = v183;
			var v199 = v182;
			var v200 = v181;
			var v201 = v180;
			var v202 = v179;
			if (signature_[8u].y != 0u) {
				let v203 = bitcast<f32>(signature_[6u].y);
				let v204 = bitcast<f32>(signature_[6u].z);
				let v205 = bitcast<f32>(signature_[6u].w);
				let v206 = (((v203 * v203) + (v204 * v204)) + (v205 * v205));
				var v207 = f32();
				var v208 = f32();
				var v209 = f32();
				var v210 = f32();
				var v211 = f32();
				var v212 = f32();
				var v213 = f32();
				var v214 = f32();
				var v215 = f32();
				var v216 = true;
				if (!((v206 * 0f) < 1e-20f)) {
					let v217 = sqrt(v206);
					let v218 = (v217 * (-0f));
					let v219 = (1f / v217);
					let v220 = (v203 * v219);
					let v221 = (v204 * v219);
					let v222 = (v205 * v219);
					let v223 = (abs(v218) < 0.03f);
					var v224 = f32();
					var v225 = true;
					if (!v223) {
						v224 = sin(v218);
						v225 = false;
					}
					var v226 = v224;
					if v225 {
						v226 = (v218 * (1f - ((v218 * v218) / 6f)));
					}
					let v227 = select((1f - cos(v218)), (v218 * (v226 * 0.5f)), v223);
					let v228 = bitcast<f32>(signature_[2u].z);
					let v229 = bitcast<f32>(signature_[2u].w);
					let v230 = bitcast<f32>(signature_[3u].x);
					let v231 = ((v221 * v230) - (v222 * v229));
					let v232 = ((v222 * v228) - (v220 * v230));
					let v233 = ((v220 * v229) - (v221 * v228));
					let v234 = bitcast<f32>(signature_[3u].y);
					let v235 = bitcast<f32>(signature_[3u].z);
					let v236 = bitcast<f32>(signature_[3u].w);
					let v237 = ((v221 * v236) - (v222 * v235));
					let v238 = ((v222 * v234) - (v220 * v236));
					let v239 = ((v220 * v235) - (v221 * v234));
					let v240 = bitcast<f32>(signature_[4u].x);
					let v241 = bitcast<f32>(signature_[4u].y);
					let v242 = bitcast<f32>(signature_[4u].z);
					let v243 = ((v221 * v242) - (v222 * v241));
					let v244 = ((v222 * v240) - (v220 * v242));
					let v245 = ((v220 * v241) - (v221 * v240));
					v207 = ((v242 + (v226 * v245)) + (v227 * ((v220 * v244) - (v221 * v243))));
					v208 = ((v241 + (v226 * v244)) + (v227 * ((v222 * v243) - (v220 * v245))));
					v209 = ((v240 + (v226 * v243)) + (v227 * ((v221 * v245) - (v222 * v244))));
					v210 = ((v236 + (v226 * v239)) + (v227 * ((v220 * v238) - (v221 * v237))));
					v211 = ((v235 + (v226 * v238)) + (v227 * ((v222 * v237) - (v220 * v239))));
					v212 = ((v234 + (v226 * v237)) + (v227 * ((v221 * v239) - (v222 * v238))));
					v213 = ((v228 + (v226 * v231)) + (v227 * ((v221 * v233) - (v222 * v232))));
					v214 = ((v229 + (v226 * v232)) + (v227 * ((v222 * v231) - (v220 * v233))));
					v215 = ((v230 + (v226 * v233)) + (v227 * ((v220 * v232) - (v221 * v231))));
					v216 = false;
				}
				var v246 = v215;
				var v247 = v214;
				var v248 = v213;
				var v249 = v212;
				var v250 = v211;
				var v251 = v210;
				var v252 = v209;
				var v253 = v208;
				var v254 = v207;
				if v216 {
					v246 = bitcast<f32>(signature_[3u].x);
					v247 = bitcast<f32>(signature_[2u].w);
					v248 = bitcast<f32>(signature_[2u].z);
					v249 = bitcast<f32>(signature_[3u].y);
					v250 = bitcast<f32>(signature_[3u].z);
					v251 = bitcast<f32>(signature_[3u].w);
					v252 = bitcast<f32>(signature_[4u].x);
					v253 = bitcast<f32>(signature_[4u].y);
					v254 = bitcast<f32>(signature_[4u].z);
				}
				let v255 = bitcast<f32>(signature_[5u].z);
				let v256 = bitcast<f32>(signature_[5u].w);
				let v257 = bitcast<f32>(signature_[6u].x);
				let v258 = (bitcast<f32>(signature_[4u].w) - (v255 * 0f));
				let v259 = (bitcast<f32>(signature_[5u].x) - (v256 * 0f));
				let v260 = (bitcast<f32>(signature_[5u].y) - (v257 * 0f));
				let v261 = (v179 - v258);
				let v262 = (v180 - v259);
				let v263 = (v181 - v260);
				let v264 = (((v248 * v261) + (v247 * v262)) + (v246 * v263));
				let v265 = (((v249 * v261) + (v250 * v262)) + (v251 * v263));
				let v266 = (((v252 * v261) + (v253 * v262)) + (v254 * v263));
				let v267 = max((bitcast<f32>(signature_[7u].x) - v196), 0f);
				let v268 = max((bitcast<f32>(signature_[7u].y) - v196), 0f);
				let v269 = max((bitcast<f32>(signature_[7u].z) - v196), 0f);
				let v270 = min(max(v264, (-v267)), v267);
				let v271 = min(max(v265, (-v268)), v268);
				let v272 = min(max(v266, (-v269)), v269);
				let v273 = (v270 == v264);
				let v274 = (v271 == v265);
				let v275 = (v272 == v266);
				var v276 = v184;
				var v277 = v183;
				var v278 = v182;
				var v279 = v181;
				var v280 = v180;
				var v281 = v179;
				if (!((v273 & v274) & v275)) {
					let v282 = ((v252 * v272) + ((v248 * v270) + (v249 * v271)));
					let v283 = ((v253 * v272) + ((v247 * v270) + (v250 * v271)));
					let v284 = ((v254 * v272) + ((v246 * v270) + (v251 * v271)));
					let v285 = (v255 + ((v204 * v284) - (v205 * v283)));
					let v286 = (v256 + ((v205 * v282) - (v203 * v284)));
					let v287 = (v257 + ((v203 * v283) - (v204 * v282)));
					let v288 = (v182 - v285);
					let v289 = (v183 - v286);
					let v290 = (v184 - v287);
					let v291 = (select((-0f), 1f, v273) * ((v246 * v290) + ((v248 * v288) + (v247 * v289))));
					let v292 = (select((-0f), 1f, v274) * ((v251 * v290) + ((v249 * v288) + (v250 * v289))));
					let v293 = (select((-0f), 1f, v275) * ((v254 * v290) + ((v252 * v288) + (v253 * v289))));
					v276 = (v287 + ((v254 * v293) + ((v246 * v291) + (v251 * v292))));
					v277 = (v286 + ((v253 * v293) + ((v247 * v291) + (v250 * v292))));
					v278 = (v285 + ((v252 * v293) + ((v248 * v291) + (v249 * v292))));
					v279 = (v260 + v284);
					v280 = (v259 + v283);
					v281 = (v258 + v282);
				}
				v197 = v276;
				v198 = v277;
				v199 = v278;
				v200 = v279;
				v201 = v280;
				v202 = v281;
			}
			let v294 = (v196 * 0.25f);
			let v295 = emissions_[v9 + 16u];
			let v296 = signature_[9u].z;
			let v297 = v296 + ((v295.x >> 24u) & 15u) * 5u;
			let v298 = bitcast<f32>(materials_[v297 + 1u].x);
			let v299 = min(v193, v202);
			let v300 = min(v194, v201);
			let v301 = min(v195, v200);
			let v302 = max(v193, v202);
			let v303 = max(v194, v201);
			let v304 = max(v195, v200);
			let v305 = (signature_[13u].x != 0u);
			var v306 = 4294967295u;
			var v307 = 0f;
			var v308 = 0f;
			var v309 = 0f;
			var v310 = v202;
			var v311 = v201;
			var v312 = v200;
			var v313 = 3145725u;
			if v305 {
				let v314 = max(max((bitcast<f32>(signature_[10u].x) - v302), ((v299 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v315 = max(max((bitcast<f32>(signature_[10u].y) - v303), ((v300 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v316 = max(max((bitcast<f32>(signature_[10u].z) - v304), ((v301 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v317 = (v294 * v294);
				var v318 = 3145725u;
				var v319 = v200;
				var v320 = v201;
				var v321 = v202;
				var v322 = 0f;
				var v323 = 0f;
				var v324 = 0f;
				var v325 = 4294967295u;
				if (!((((v314 * v314) + (v315 * v315)) + (v316 * v316)) >= v317)) {
					let v326 = signature_[11u].z;
					let v327 = collider_bvh_[v326];
					let v328 = collider_bvh_[v326 + 1u];
					let v329 = max(max((bitcast<f32>(v327.x) - v302), ((v299 - bitcast<f32>(v328.x)) + 0f)), 0f);
					let v330 = max(max((bitcast<f32>(v327.y) - v303), ((v300 - bitcast<f32>(v328.y)) + 0f)), 0f);
					let v331 = max(max((bitcast<f32>(v327.z) - v304), ((v301 - bitcast<f32>(v328.z)) + 0f)), 0f);
					let v332 = signature_[12u].z;
					let v333 = (v294 * 2f);
					let v334 = (v294 * 0.99f);
					var v335 = 4294967295u;
					var v336 = 1f;
					var v337 = 0f;
					var v338 = 0f;
					var v339 = 0f;
					var v340 = v202;
					var v341 = v201;
					var v342 = v200;
					var v343 = 0u;
					var v344 = (((v329 * v329) + (v330 * v330)) + (v331 * v331));
					var v345 = (v328.w | (v327.w << 3u));
					var v346 = 0u;
					var v347 = u32();
					var v348 = f32();
					var v349 = f32();
					var v350 = f32();
					var v351 = f32();
					var v352 = f32();
					var v353 = f32();
					var v354 = u32();
					loop {
						let v355 = v335;
						let v356 = v336;
						let v357 = v337;
						let v358 = v338;
						let v359 = v339;
						let v360 = v340;
						let v361 = v341;
						let v362 = v342;
						let v363 = v343;
						let v364 = v344;
						let v365 = v345;
						let v366 = v346;
						let v367 = (v364 < v317);
						let v368 = (v365 & 7u);
						var v369 = v365;
						var v370 = v366;
						var v371 = v367;
						var v372 = v368;
						if (v367 & (v368 == 0u)) {
							var v373 = v366;
							var v374 = v365;
							var v375 = u32();
							var v376 = bool();
							var v377 = u32();
							var v378 = u32();
							loop {
								let v379 = v373;
								let v380 = v374;
								let v381 = v326 + (v380 >> 3u) * 2u;
								let v382 = collider_bvh_[v381];
								let v383 = collider_bvh_[v381 + 1u];
								let v384 = (v383.w | (v382.w << 3u));
								let v385 = max(max((bitcast<f32>(v382.x) - v302), ((v299 - bitcast<f32>(v383.x)) + 0f)), 0f);
								let v386 = max(max((bitcast<f32>(v382.y) - v303), ((v300 - bitcast<f32>(v383.y)) + 0f)), 0f);
								let v387 = max(max((bitcast<f32>(v382.z) - v304), ((v301 - bitcast<f32>(v383.z)) + 0f)), 0f);
								let v388 = (((v385 * v385) + (v386 * v386)) + (v387 * v387));
								let v389 = collider_bvh_[v381 + 2u];
								let v390 = collider_bvh_[v381 + 3u];
								let v391 = (v390.w | (v389.w << 3u));
								let v392 = max(max((bitcast<f32>(v389.x) - v302), ((v299 - bitcast<f32>(v390.x)) + 0f)), 0f);
								let v393 = max(max((bitcast<f32>(v389.y) - v303), ((v300 - bitcast<f32>(v390.y)) + 0f)), 0f);
								let v394 = max(max((bitcast<f32>(v389.z) - v304), ((v301 - bitcast<f32>(v390.z)) + 0f)), 0f);
								let v395 = (((v392 * v392) + (v393 * v393)) + (v394 * v394));
								let v396 = (v388 <= v395);
								let v397 = select(v388, v395, v396);
								let v398 = select(v391, v384, v396);
								let v399 = select(v395, v388, v396);
								var v400 = v379;
								if (v397 < v317) {
									stack[v379 * 2u + 64u] = select(v384, v391, v396);
									stack[v379 * 2u + 65u] = bitcast<u32>(v397);
									v400 = (v379 + 1u);
								}
								let v401 = (v399 < v317);
								let v402 = (v398 & 7u);
								if (!(v401 & (v402 == 0u))) {
									v375 = v400;
									v376 = v401;
									v377 = v402;
									v378 = v398;
									break;
								}
								else {
									v373 = v400;
									v374 = v398;
									continue;
								}
							}
							v369 = v378;
							v370 = v375;
							v371 = v376;
							v372 = v377;
						}
						var v403 = v363;
						var v404 = v362;
						var v405 = v361;
						var v406 = v360;
						var v407 = v359;
						var v408 = v358;
						var v409 = v357;
						var v410 = v356;
						var v411 = v355;
						if (v371 & (v372 != 0u)) {
							let v412 = (v369 >> 3u);
							var v413 = 0u;
							var v414 = v363;
							var v415 = v362;
							var v416 = v361;
							var v417 = v360;
							var v418 = v359;
							var v419 = v358;
							var v420 = v357;
							var v421 = v356;
							var v422 = v355;
							var v423 = u32();
							var v424 = f32();
							var v425 = f32();
							var v426 = f32();
							var v427 = f32();
							var v428 = f32();
							var v429 = f32();
							var v430 = f32();
							var v431 = u32();
							loop {
								let v432 = v413;
								let v433 = v414;
								let v434 = v415;
								let v435 = v416;
								let v436 = v417;
								let v437 = v418;
								let v438 = v419;
								let v439 = v420;
								let v440 = v421;
								let v441 = v422;
								let v442 = (v432 + v412);
								let v443 = v332 + v442 * 27u;
								let v444 = colliders_[v443 + 4u];
								let v445 = (v444.x != 5u);
								var v446 = bool();
								var v447 = false;
								var v448 = true;
								if v445 {
									let v449 = colliders_[v443 + 21u];
									let v450 = colliders_[v443 + 22u];
									let v451 = (v193 - bitcast<f32>(v449.w));
									let v452 = (v194 - bitcast<f32>(v450.x));
									let v453 = (v195 - bitcast<f32>(v450.y));
									let v454 = colliders_[v443 + 19u];
									let v455 = colliders_[v443 + 20u];
									let v456 = (((v451 * bitcast<f32>(v454.z)) + (v452 * bitcast<f32>(v454.w))) + (v453 * bitcast<f32>(v455.x)));
									let v457 = (((v451 * bitcast<f32>(v455.y)) + (v452 * bitcast<f32>(v455.z))) + (v453 * bitcast<f32>(v455.w)));
									let v458 = (((v451 * bitcast<f32>(v449.x)) + (v452 * bitcast<f32>(v449.y))) + (v453 * bitcast<f32>(v449.z)));
									let v459 = colliders_[v443 + 4u];
									let v460 = bitcast<f32>(v459.y);
									let v461 = bitcast<f32>(v459.z);
									let v462 = bitcast<f32>(v459.w);
									var v463 = f32();
									var v464 = false;
									var v465 = true;
									if (i32(v444.x) >= i32(2u)) {
										var v466 = f32();
										var v467 = false;
										var v468 = true;
										if (i32(v444.x) >= i32(3u)) {
											var v469 = f32();
											var v470 = true;
											if (v444.x == 3u) {
												let v471 = (v457 - min(max(v457, (v460 - v461)), (v461 - v460)));
												v469 = (sqrt(((v458 * v458) + ((v456 * v456) + (v471 * v471)))) - v460);
												v470 = false;
											}
											v466 = v469;
											v467 = v470;
											v468 = false;
										}
										var v472 = v466;
										if v468 {
											let v473 = (abs(sqrt(((v456 * v456) + (v458 * v458)))) - v460);
											let v474 = (abs(v457) - v461);
											let v475 = max(v473, 0f);
											let v476 = max(v474, 0f);
											let v477 = sqrt(((v476 * v476) + (v475 * v475)));
											var v478 = v477;
											if (!(v477 > 1e-12f)) {
												v478 = select(v474, select((-1e+30f), v473, (v473 >= (-1e+30f))), ((!(v474 >= (-1e+30f))) | (!(v474 >= v473))));
											}
											v472 = v478;
										}
										v463 = v472;
										v464 = v467;
										v465 = false;
									}
									var v479 = v463;
									var v480 = false;
									var v481 = v464;
									if v465 {
										var v482 = f32();
										var v483 = true;
										if (i32(v444.x) >= i32(1u)) {
											let v484 = (abs(v456) - v460);
											let v485 = (abs(v457) - v461);
											let v486 = (abs(v458) - v462);
											let v487 = max(v484, 0f);
											let v488 = max(v485, 0f);
											let v489 = max(v486, 0f);
											let v490 = sqrt((((v487 * v487) + (v488 * v488)) + (v489 * v489)));
											var v491 = v490;
											if (!(v490 > 1e-12f)) {
												v491 = select(v485, select(v486, v484, (v484 >= v486)), select((!(v485 >= v486)), true, (!(v485 >= v484))));
											}
											v482 = v491;
											v483 = false;
										}
										var v492 = false;
										var v493 = v464;
										if v483 {
											v492 = true;
											v493 = (v444.x != 0u);
										}
										v479 = v482;
										v480 = v492;
										v481 = v493;
									}
									var v494 = v479;
									var v495 = v480;
									if v481 {
										v494 = (((v456 * v460) + (v457 * v461)) + (v458 * v462));
										v495 = false;
									}
									var v496 = v494;
									if v495 {
										v496 = (sqrt((((v456 * v456) + (v457 * v457)) + (v458 * v458))) - v460);
									}
									v446 = (v496 <= 0f);
									v447 = true;
									v448 = false;
								}
								var v497 = v446;
								var v498 = false;
								var v499 = v447;
								if v448 {
									let v500 = colliders_[v443 + 10u];
									let v501 = (v500.y == 0u);
									var v502 = false;
									var v503 = (!v501);
									if v501 {
										let v504 = colliders_[v443 + 15u];
										v502 = true;
										v503 = (v504.w == 1u);
									}
									var v505 = bool();
									var v506 = v502;
									var v507 = v447;
									if v503 {
										var v508 = v442;
										var v509 = 0f;
										var v510 = f32();
										loop {
											let v511 = v508;
											let v512 = v509;
											let v513 = v332 + v511 * 27u;
											let v514 = colliders_[v513 + 21u];
											let v515 = colliders_[v513 + 22u];
											let v516 = (v193 - bitcast<f32>(v514.w));
											let v517 = (v194 - bitcast<f32>(v515.x));
											let v518 = (v195 - bitcast<f32>(v515.y));
											let v519 = colliders_[v513 + 19u];
											let v520 = bitcast<f32>(v519.z);
											let v521 = bitcast<f32>(v519.w);
											let v522 = colliders_[v513 + 20u];
											let v523 = bitcast<f32>(v522.x);
											let v524 = (((v516 * v520) + (v517 * v521)) + (v518 * v523));
											let v525 = bitcast<f32>(v522.y);
											let v526 = bitcast<f32>(v522.z);
											let v527 = bitcast<f32>(v522.w);
											let v528 = (((v516 * v525) + (v517 * v526)) + (v518 * v527));
											let v529 = bitcast<f32>(v514.x);
											let v530 = bitcast<f32>(v514.y);
											let v531 = bitcast<f32>(v514.z);
											let v532 = (((v516 * v529) + (v517 * v530)) + (v518 * v531));
											let v533 = colliders_[v513 + 7u];
											let v534 = bitcast<f32>(v533.y);
											let v535 = bitcast<f32>(v533.z);
											let v536 = bitcast<f32>(v533.w);
											let v537 = colliders_[v513 + 8u];
											let v538 = bitcast<f32>(v537.x);
											let v539 = bitcast<f32>(v537.y);
											let v540 = bitcast<f32>(v537.z);
											let v541 = bitcast<f32>(v537.w);
											let v542 = colliders_[v513 + 9u];
											let v543 = bitcast<f32>(v542.x);
											let v544 = bitcast<f32>(v542.y);
											let v545 = (((v524 * v534) + (v528 * v538)) + (v532 * v541));
											let v546 = (((v524 * v535) + (v528 * v539)) + (v532 * v543));
											let v547 = (((v524 * v536) + (v528 * v540)) + (v532 * v544));
											let v548 = (((v520 * 0.1373f) + v521) + (v523 * 0.2718f));
											let v549 = (((v525 * 0.1373f) + v526) + (v527 * 0.2718f));
											let v550 = (((v529 * 0.1373f) + v530) + (v531 * 0.2718f));
											let v551 = (((v548 * v534) + (v549 * v538)) + (v550 * v541));
											let v552 = (((v548 * v535) + (v549 * v539)) + (v550 * v543));
											let v553 = (((v548 * v536) + (v549 * v540)) + (v550 * v544));
											let v554 = colliders_[v513 + 2u];
											let v555 = select(0f, (bitcast<f32>(v554.w) + 0f), (bitcast<f32>(v554.z) > 0f));
											let v556 = (select(1f, (-1f), (v551 < 0f)) / max(abs(v551), 1e-12f));
											let v557 = (select(1f, (-1f), (v552 < 0f)) / max(abs(v552), 1e-12f));
											let v558 = (select(1f, (-1f), (v553 < 0f)) / max(abs(v553), 1e-12f));
											let v559 = inverseSqrt(((((v551 * v551) + (v552 * v552)) + (v553 * v553)) + 1e-30f));
											let v560 = (v551 * v559);
											let v561 = (v552 * v559);
											let v562 = (v553 * v559);
											let v563 = (abs(v562) < 0.7f);
											let v564 = select(1f, 0f, v563);
											let v565 = select(0f, 1f, v563);
											let v566 = ((v561 * v565) - (v562 * 0f));
											let v567 = ((v562 * v564) - (v560 * v565));
											let v568 = ((v560 * 0f) - (v561 * v564));
											let v569 = inverseSqrt((((v568 * v568) + ((v566 * v566) + (v567 * v567))) + 1e-30f));
											let v570 = (v569 * v566);
											let v571 = (v569 * v567);
											let v572 = (v569 * v568);
											let v573 = ((v562 * v571) - (v561 * v572));
											let v574 = ((v560 * v572) - (v562 * v570));
											let v575 = ((v561 * v570) - (v560 * v571));
											let v576 = colliders_[v513 + 3u];
											let v577 = colliders_[v513];
											let v578 = v577.x + (v576.x * u32(min(max((v555 * bitcast<f32>(v576.y)), 0f), 7f))) * 2u;
											let v579 = pool_[v578];
											let v580 = pool_[v578 + 1u];
											let v581 = (v556 * (bitcast<f32>(v579.x) - v545));
											let v582 = (v557 * (bitcast<f32>(v579.y) - v546));
											let v583 = (v558 * (bitcast<f32>(v579.z) - v547));
											let v584 = (v556 * (bitcast<f32>(v580.x) - v545));
											let v585 = (v557 * (bitcast<f32>(v580.y) - v546));
											let v586 = (v558 * (bitcast<f32>(v580.z) - v547));
											let v587 = max(max(min(v581, v584), min(v582, v585)), max(min(v583, v586), 0f));
											let v588 = (!(v555 == 0f));
											var v589 = 0u;
											var v590 = select(3e+38f, v587, (v587 <= (min(min(max(v581, v584), max(v582, v585)), max(v583, v586)) * 1.0001f)));
											var v591 = (v580.w | (v579.w << 3u));
											var v592 = 0u;
											var v593 = u32();
											loop {
												let v594 = v589;
												let v595 = v590;
												let v596 = v591;
												let v597 = v592;
												let v598 = (v595 < 3e+38f);
												let v599 = (v596 & 7u);
												var v600 = v596;
												var v601 = v597;
												var v602 = v598;
												var v603 = v599;
												if (v598 & (v599 == 0u)) {
													var v604 = v597;
													var v605 = v596;
													var v606 = u32();
													var v607 = bool();
													var v608 = u32();
													var v609 = u32();
													loop {
														let v610 = v604;
														let v611 = v605;
														let v612 = v578 + (v611 >> 3u) * 2u;
														let v613 = pool_[v612];
														let v614 = pool_[v612 + 1u];
														let v615 = (v614.w | (v613.w << 3u));
														let v616 = (v556 * (bitcast<f32>(v613.x) - v545));
														let v617 = (v557 * (bitcast<f32>(v613.y) - v546));
														let v618 = (v558 * (bitcast<f32>(v613.z) - v547));
														let v619 = (v556 * (bitcast<f32>(v614.x) - v545));
														let v620 = (v557 * (bitcast<f32>(v614.y) - v546));
														let v621 = (v558 * (bitcast<f32>(v614.z) - v547));
														let v622 = max(max(min(v616, v619), min(v617, v620)), max(min(v618, v621), 0f));
														let v623 = select(3e+38f, v622, (v622 <= (min(min(max(v616, v619), max(v617, v620)), max(v618, v621)) * 1.0001f)));
														let v624 = pool_[v612 + 2u];
														let v625 = pool_[v612 + 3u];
														let v626 = (v625.w | (v624.w << 3u));
														let v627 = (v556 * (bitcast<f32>(v624.x) - v545));
														let v628 = (v557 * (bitcast<f32>(v624.y) - v546));
														let v629 = (v558 * (bitcast<f32>(v624.z) - v547));
														let v630 = (v556 * (bitcast<f32>(v625.x) - v545));
														let v631 = (v557 * (bitcast<f32>(v625.y) - v546));
														let v632 = (v558 * (bitcast<f32>(v625.z) - v547));
														let v633 = max(max(min(v627, v630), min(v628, v631)), max(min(v629, v632), 0f));
														let v634 = select(3e+38f, v633, (v633 <= (min(min(max(v627, v630), max(v628, v631)), max(v629, v632)) * 1.0001f)));
														let v635 = (v623 <= v634);
														let v636 = select(v623, v634, v635);
														let v637 = select(v626, v615, v635);
														let v638 = select(v634, v623, v635);
														var v639 = v610;
														if (v636 < 3e+38f) {
															stack[v610 * 2u] = select(v615, v626, v635);
															stack[v610 * 2u + 1u] = bitcast<u32>(v636);
															v639 = (v610 + 1u);
														}
														let v640 = (v638 < 3e+38f);
														let v641 = (v637 & 7u);
														if (!(v640 & (v641 == 0u))) {
															v606 = v639;
															v607 = v640;
															v608 = v641;
															v609 = v637;
															break;
														}
														else {
															v604 = v639;
															v605 = v637;
															continue;
														}
													}
													v600 = v609;
													v601 = v606;
													v602 = v607;
													v603 = v608;
												}
												var v642 = v594;
												if (v602 & (v603 != 0u)) {
													let v643 = (v600 >> 3u);
													let v644 = colliders_[v513];
													var v645 = 0u;
													var v646 = v594;
													var v647 = u32();
													loop {
														let v648 = v645;
														let v649 = v646;
														let v650 = ((v648 + v643) * 3u);
														let v651 = v644.z + v650;
														let v652 = pool_[v651];
														let v653 = bitcast<f32>(v652.x);
														let v654 = bitcast<f32>(v652.y);
														let v655 = bitcast<f32>(v652.z);
														let v656 = pool_[v651 + 1u];
														let v657 = bitcast<f32>(v656.x);
														let v658 = bitcast<f32>(v656.y);
														let v659 = bitcast<f32>(v656.z);
														let v660 = pool_[v651 + 2u];
														let v661 = bitcast<f32>(v660.x);
														let v662 = bitcast<f32>(v660.y);
														let v663 = bitcast<f32>(v660.z);
														var v664 = v653;
														var v665 = v654;
														var v666 = v655;
														var v667 = v657;
														var v668 = v658;
														var v669 = v659;
														var v670 = v661;
														var v671 = v662;
														var v672 = v663;
														if v588 {
															let v673 = colliders_[v513 + 2u];
															let v674 = v673.x + v650;
															let v675 = pool_[v674];
															let v676 = pool_[v674 + 1u];
															let v677 = pool_[v674 + 2u];
															v664 = (v653 - (v555 * bitcast<f32>(v675.x)));
															v665 = (v654 - (v555 * bitcast<f32>(v675.y)));
															v666 = (v655 - (v555 * bitcast<f32>(v675.z)));
															v667 = (v657 - (v555 * bitcast<f32>(v676.x)));
															v668 = (v658 - (v555 * bitcast<f32>(v676.y)));
															v669 = (v659 - (v555 * bitcast<f32>(v676.z)));
															v670 = (v661 - (v555 * bitcast<f32>(v677.x)));
															v671 = (v662 - (v555 * bitcast<f32>(v677.y)));
															v672 = (v663 - (v555 * bitcast<f32>(v677.z)));
														}
														let v678 = (v664 - v545);
														let v679 = (v665 - v546);
														let v680 = (v666 - v547);
														let v681 = (((v570 * v678) + (v571 * v679)) + (v572 * v680));
														let v682 = (((v560 * v678) + (v561 * v679)) + (v562 * v680));
														let v683 = (((v573 * v678) + (v574 * v679)) + (v575 * v680));
														let v684 = (v667 - v545);
														let v685 = (v668 - v546);
														let v686 = (v669 - v547);
														let v687 = (((v570 * v684) + (v571 * v685)) + (v572 * v686));
														let v688 = (((v560 * v684) + (v561 * v685)) + (v562 * v686));
														let v689 = (((v573 * v684) + (v574 * v685)) + (v575 * v686));
														let v690 = (v670 - v545);
														let v691 = (v671 - v546);
														let v692 = (v672 - v547);
														let v693 = (((v570 * v690) + (v571 * v691)) + (v572 * v692));
														let v694 = (((v560 * v690) + (v561 * v691)) + (v562 * v692));
														let v695 = (((v573 * v690) + (v574 * v691)) + (v575 * v692));
														var v696 = true;
														if (!(v681 > v687)) {
															v696 = ((v681 == v687) & (v683 > v689));
														}
														let v697 = (v696 != ((select(v683, v689, v696) * select(v687, v681, v696)) > (select(v681, v687, v696) * select(v689, v683, v696))));
														var v698 = true;
														if (!(v687 > v693)) {
															v698 = ((v687 == v693) & (v689 > v695));
														}
														var v699 = v649;
														if (!(v697 != (v698 != ((select(v689, v695, v698) * select(v693, v687, v698)) > (select(v687, v693, v698) * select(v695, v689, v698)))))) {
															var v700 = true;
															if (!(v693 > v681)) {
																v700 = ((v693 == v681) & (v695 > v683));
															}
															var v701 = v649;
															if (!(v697 != (v700 != ((select(v695, v683, v700) * select(v681, v693, v700)) > (select(v693, v681, v700) * select(v683, v695, v700)))))) {
																let v702 = (v687 - v681);
																let v703 = (v688 - v682);
																let v704 = (v689 - v683);
																let v705 = (v693 - v681);
																let v706 = (v694 - v682);
																let v707 = (v695 - v683);
																let v708 = select(0u, select(4294967295u, 1u, v697), ((!(((v683 * ((v702 * v706) - (v703 * v705))) + ((v681 * ((v703 * v707) - (v704 * v706))) + (v682 * ((v704 * v705) - (v702 * v707))))) > 0f)) != v697));
																v701 = (v708 + v649);
															}
															v699 = v701;
														}
														let v709 = (v648 + 1u);
														if (v709 == v603) {
															v647 = v699;
															break;
														}
														else {
															v645 = v709;
															v646 = v699;
															continue;
														}
													}
													v642 = v647;
												}
												var v710 = u32();
												var v711 = u32();
												var v712 = f32();
												var v713 = true;
												if (v601 != 0u) {
													let v714 = (v601 + 4294967295u);
													let v715 = stack[v714 * 2u];
													let v716 = stack[v714 * 2u + 1u];
													v710 = v714;
													v711 = v715;
													v712 = bitcast<f32>(v716);
													v713 = false;
												}
												if v713 {
													v593 = v642;
													break;
												}
												else {
													v589 = v642;
													v590 = v712;
													v591 = v711;
													v592 = v710;
													continue;
												}
											}
											let v717 = (v512 + f32(i32(v593)));
											let v718 = colliders_[v513 + 16u];
											if (v718.x == v442) {
												v510 = v717;
												break;
											}
											else {
												v508 = v718.x;
												v509 = v717;
												continue;
											}
										}
										v505 = (v510 > 0.5f);
										v506 = false;
										v507 = true;
									}
									v497 = v505;
									v498 = v506;
									v499 = v507;
								}
								var v719 = v498;
								if v499 {
									v719 = (!v497);
								}
								var v720 = v433;
								var v721 = v434;
								var v722 = v435;
								var v723 = v436;
								var v724 = v437;
								var v725 = v438;
								var v726 = v439;
								var v727 = v440;
								var v728 = v441;
								if v719 {
									let v729 = colliders_[v443 + 21u];
									let v730 = bitcast<f32>(v729.w);
									let v731 = colliders_[v443 + 22u];
									let v732 = bitcast<f32>(v731.x);
									let v733 = bitcast<f32>(v731.y);
									let v734 = (v193 - v730);
									let v735 = (v194 - v732);
									let v736 = (v195 - v733);
									let v737 = colliders_[v443 + 19u];
									let v738 = bitcast<f32>(v737.z);
									let v739 = bitcast<f32>(v737.w);
									let v740 = colliders_[v443 + 20u];
									let v741 = bitcast<f32>(v740.x);
									let v742 = (((v734 * v738) + (v735 * v739)) + (v736 * v741));
									let v743 = bitcast<f32>(v740.y);
									let v744 = bitcast<f32>(v740.z);
									let v745 = bitcast<f32>(v740.w);
									let v746 = (((v734 * v743) + (v735 * v744)) + (v736 * v745));
									let v747 = bitcast<f32>(v729.x);
									let v748 = bitcast<f32>(v729.y);
									let v749 = bitcast<f32>(v729.z);
									let v750 = (((v734 * v747) + (v735 * v748)) + (v736 * v749));
									let v751 = (v202 - v730);
									let v752 = (v201 - v732);
									let v753 = (v200 - v733);
									let v754 = (((v751 * v738) + (v752 * v739)) + (v753 * v741));
									let v755 = (((v751 * v743) + (v752 * v744)) + (v753 * v745));
									let v756 = (((v751 * v747) + (v752 * v748)) + (v753 * v749));
									let v757 = colliders_[v443 + 2u];
									let v758 = (v754 - v742);
									let v759 = (v755 - v746);
									let v760 = (v756 - v750);
									let v761 = sqrt((((v758 * v758) + (v759 * v759)) + (v760 * v760)));
									let v762 = (bitcast<f32>(v757.z) > 0f);
									var v763 = 0u;
									var v764 = 0f;
									var v765 = 0f;
									var v766 = 0f;
									var v767 = f32();
									var v768 = f32();
									var v769 = f32();
									var v770 = f32();
									var v771 = bool();
									var v772 = f32();
									var v773 = f32();
									var v774 = f32();
									var v775 = f32();
									var v776 = u32();
									var v777 = f32();
									var v778 = f32();
									var v779 = f32();
									var v780 = f32();
									loop {
										let v781 = v763;
										let v782 = v764;
										let v783 = v765;
										let v784 = v766;
										let v785 = v767;
										let v786 = v768;
										let v787 = v769;
										let v788 = (v761 * (1f - v783));
										let v789 = (v742 + (v758 * v783));
										let v790 = (v746 + (v759 * v783));
										let v791 = (v750 + (v760 * v783));
										let v792 = (v333 + v788);
										var v793 = f32();
										var v794 = f32();
										var v795 = f32();
										var v796 = f32();
										var v797 = true;
										if v445 {
											let v798 = colliders_[v443 + 4u];
											let v799 = bitcast<f32>(v798.y);
											let v800 = bitcast<f32>(v798.z);
											let v801 = bitcast<f32>(v798.w);
											var v802 = f32();
											var v803 = f32();
											var v804 = f32();
											var v805 = f32();
											var v806 = false;
											var v807 = true;
											if (i32(v444.x) >= i32(2u)) {
												var v808 = f32();
												var v809 = f32();
												var v810 = f32();
												var v811 = f32();
												var v812 = false;
												var v813 = true;
												if (i32(v444.x) >= i32(3u)) {
													var v814 = f32();
													var v815 = f32();
													var v816 = f32();
													var v817 = f32();
													var v818 = true;
													if (v444.x == 3u) {
														let v819 = (v790 - min(max(v790, (v799 - v800)), (v800 - v799)));
														let v820 = sqrt(((v791 * v791) + ((v789 * v789) + (v819 * v819))));
														let v821 = (v820 > 1e-12f);
														let v822 = (1f / v820);
														v814 = select(0f, (v791 * v822), v821);
														v815 = select(1f, (v819 * v822), v821);
														v816 = select(0f, (v789 * v822), v821);
														v817 = (v820 - v799);
														v818 = false;
													}
													v808 = v814;
													v809 = v815;
													v810 = v816;
													v811 = v817;
													v812 = v818;
													v813 = false;
												}
												var v823 = v808;
												var v824 = v809;
												var v825 = v810;
												var v826 = v811;
												if v813 {
													let v827 = sqrt(((v789 * v789) + (v791 * v791)));
													var v828 = 1f;
													var v829 = 0f;
													if (v827 > 1e-12f) {
														v828 = (v789 / v827);
														v829 = (v791 / v827);
													}
													let v830 = select(1f, (-1f), (v790 < 0f));
													let v831 = (abs(v827) - v799);
													let v832 = (abs(v790) - v800);
													let v833 = max(v831, 0f);
													let v834 = max(v832, 0f);
													let v835 = sqrt(((v833 * v833) + (v834 * v834)));
													var v836 = f32();
													var v837 = f32();
													var v838 = f32();
													var v839 = true;
													if (!(v835 > 1e-12f)) {
														var v840 = v830;
														var v841 = 0f;
														var v842 = v832;
														if ((!(v832 >= v831)) | (!(v832 >= (-1e+30f)))) {
															let v843 = (!(v831 >= (-1e+30f)));
															v840 = 0f;
															v841 = select(1f, 0f, v843);
															v842 = select(v831, (-1e+30f), v843);
														}
														v836 = v840;
														v837 = v841;
														v838 = v842;
														v839 = false;
													}
													var v844 = v838;
													var v845 = v837;
													var v846 = v836;
													if v839 {
														let v847 = (1f / v835);
														v844 = v835;
														v845 = (v833 * v847);
														v846 = ((v830 * v834) * v847);
													}
													v823 = ((v829 * v845) + 0f);
													v824 = ((v845 * 0f) + v846);
													v825 = ((v828 * v845) + 0f);
													v826 = v844;
												}
												v802 = v823;
												v803 = v824;
												v804 = v825;
												v805 = v826;
												v806 = v812;
												v807 = false;
											}
											var v848 = v802;
											var v849 = v803;
											var v850 = v804;
											var v851 = v805;
											var v852 = false;
											var v853 = v806;
											if v807 {
												var v854 = f32();
												var v855 = f32();
												var v856 = f32();
												var v857 = f32();
												var v858 = true;
												if (i32(v444.x) >= i32(1u)) {
													let v859 = select(1f, (-1f), (v789 < 0f));
													let v860 = select(1f, (-1f), (v790 < 0f));
													let v861 = select(1f, (-1f), (v791 < 0f));
													let v862 = (abs(v789) - v799);
													let v863 = (abs(v790) - v800);
													let v864 = (abs(v791) - v801);
													let v865 = max(v862, 0f);
													let v866 = max(v863, 0f);
													let v867 = max(v864, 0f);
													let v868 = sqrt((((v865 * v865) + (v866 * v866)) + (v867 * v867)));
													var v869 = f32();
													var v870 = f32();
													var v871 = f32();
													var v872 = f32();
													var v873 = true;
													if (!(v868 > 1e-12f)) {
														var v874 = 0f;
														var v875 = v860;
														var v876 = 0f;
														var v877 = v863;
														if select((!(v863 >= v864)), true, (!(v863 >= v862))) {
															let v878 = (!(v862 >= v864));
															v874 = select(0f, v861, v878);
															v875 = 0f;
															v876 = select(v859, 0f, v878);
															v877 = select(v862, v864, v878);
														}
														v869 = v874;
														v870 = v875;
														v871 = v876;
														v872 = v877;
														v873 = false;
													}
													var v879 = v869;
													var v880 = v870;
													var v881 = v871;
													var v882 = v872;
													if v873 {
														let v883 = (1f / v868);
														v879 = ((v861 * v867) * v883);
														v880 = ((v860 * v866) * v883);
														v881 = ((v859 * v865) * v883);
														v882 = v868;
													}
													v854 = v879;
													v855 = v880;
													v856 = v881;
													v857 = v882;
													v858 = false;
												}
												var v884 = false;
												var v885 = v806;
												if v858 {
													v884 = true;
													v885 = (v444.x != 0u);
												}
												v848 = v854;
												v849 = v855;
												v850 = v856;
												v851 = v857;
												v852 = v884;
												v853 = v885;
											}
											var v886 = v848;
											var v887 = v849;
											var v888 = v850;
											var v889 = v851;
											var v890 = v852;
											if v853 {
												v886 = v801;
												v887 = v800;
												v888 = v799;
												v889 = (((v789 * v799) + (v790 * v800)) + (v791 * v801));
												v890 = false;
											}
											var v891 = v886;
											var v892 = v887;
											var v893 = v888;
											var v894 = v889;
											if v890 {
												let v895 = sqrt(((v791 * v791) + ((v789 * v789) + (v790 * v790))));
												let v896 = (v895 > 1e-12f);
												let v897 = (1f / v895);
												v891 = select(0f, (v791 * v897), v896);
												v892 = select(1f, (v790 * v897), v896);
												v893 = select(0f, (v789 * v897), v896);
												v894 = (v895 - v799);
											}
											v793 = v891;
											v794 = v892;
											v795 = v893;
											v796 = v894;
											v797 = false;
										}
										var v898 = 0u;
										var v899 = v793;
										var v900 = v794;
										var v901 = v795;
										var v902 = v796;
										if v797 {
											let v903 = colliders_[v443 + 5u];
											let v904 = bitcast<f32>(v903.x);
											let v905 = bitcast<f32>(v903.y);
											let v906 = bitcast<f32>(v903.z);
											let v907 = bitcast<f32>(v903.w);
											let v908 = colliders_[v443 + 6u];
											let v909 = bitcast<f32>(v908.x);
											let v910 = bitcast<f32>(v908.y);
											let v911 = bitcast<f32>(v908.z);
											let v912 = bitcast<f32>(v908.w);
											let v913 = colliders_[v443 + 7u];
											let v914 = bitcast<f32>(v913.x);
											let v915 = colliders_[v443 + 9u];
											let v916 = bitcast<f32>(v915.z);
											let v917 = bitcast<f32>(v915.w);
											let v918 = colliders_[v443 + 10u];
											let v919 = bitcast<f32>(v918.x);
											let v920 = colliders_[v443 + 8u];
											let v921 = colliders_[v443 + 2u];
											let v922 = select(0f, (bitcast<f32>(v921.w) + 0f), v762);
											let v923 = ((v791 * bitcast<f32>(v920.w)) + ((v790 * bitcast<f32>(v920.x)) + (v789 * bitcast<f32>(v913.y))));
											let v924 = ((v791 * bitcast<f32>(v915.x)) + ((v790 * bitcast<f32>(v920.y)) + (v789 * bitcast<f32>(v913.z))));
											let v925 = ((v791 * bitcast<f32>(v915.y)) + ((v790 * bitcast<f32>(v920.z)) + (v789 * bitcast<f32>(v913.w))));
											let v926 = colliders_[v443 + 3u];
											let v927 = colliders_[v443];
											let v928 = v927.x + (v926.x * u32(min(max((bitcast<f32>(v926.y) * v922), 0f), 7f))) * 2u;
											let v929 = pool_[v928];
											let v930 = pool_[v928 + 1u];
											let v931 = (v916 * max(max((bitcast<f32>(v929.x) - v923), ((v923 - bitcast<f32>(v930.x)) + 0f)), 0f));
											let v932 = (v917 * max(max((bitcast<f32>(v929.y) - v924), ((v924 - bitcast<f32>(v930.y)) + 0f)), 0f));
											let v933 = (v919 * max(max((bitcast<f32>(v929.z) - v925), ((v925 - bitcast<f32>(v930.z)) + 0f)), 0f));
											let v934 = (!(v922 == 0f));
											var v935 = false;
											var v936 = (v792 * v792);
											var v937 = 0f;
											var v938 = 0f;
											var v939 = 0f;
											var v940 = false;
											var v941 = 0u;
											var v942 = (((v931 * v931) + (v932 * v932)) + (v933 * v933));
											var v943 = (v930.w | (v929.w << 3u));
											var v944 = 3e+38f;
											var v945 = 0u;
											var v946 = bool();
											var v947 = f32();
											var v948 = f32();
											var v949 = f32();
											var v950 = f32();
											var v951 = bool();
											var v952 = u32();
											var v953 = f32();
											loop {
												let v954 = v935;
												let v955 = v936;
												let v956 = v937;
												let v957 = v938;
												let v958 = v939;
												let v959 = v940;
												let v960 = v941;
												let v961 = v942;
												let v962 = v943;
												let v963 = v944;
												let v964 = v945;
												let v965 = (v961 < v955);
												let v966 = (v962 & 7u);
												var v967 = v961;
												var v968 = v962;
												var v969 = v963;
												var v970 = v964;
												var v971 = v965;
												var v972 = v966;
												if (v965 & (v966 == 0u)) {
													var v973 = v964;
													var v974 = v963;
													var v975 = v962;
													var v976 = f32();
													var v977 = u32();
													var v978 = bool();
													var v979 = u32();
													var v980 = u32();
													var v981 = f32();
													loop {
														let v982 = v973;
														let v983 = v974;
														let v984 = v975;
														let v985 = v928 + (v984 >> 3u) * 2u;
														let v986 = pool_[v985];
														let v987 = pool_[v985 + 1u];
														let v988 = (v987.w | (v986.w << 3u));
														let v989 = (v916 * max(max((bitcast<f32>(v986.x) - v923), ((v923 - bitcast<f32>(v987.x)) + 0f)), 0f));
														let v990 = (v917 * max(max((bitcast<f32>(v986.y) - v924), ((v924 - bitcast<f32>(v987.y)) + 0f)), 0f));
														let v991 = (v919 * max(max((bitcast<f32>(v986.z) - v925), ((v925 - bitcast<f32>(v987.z)) + 0f)), 0f));
														let v992 = (((v989 * v989) + (v990 * v990)) + (v991 * v991));
														let v993 = pool_[v985 + 2u];
														let v994 = pool_[v985 + 3u];
														let v995 = (v994.w | (v993.w << 3u));
														let v996 = (v916 * max(max((bitcast<f32>(v993.x) - v923), ((v923 - bitcast<f32>(v994.x)) + 0f)), 0f));
														let v997 = (v917 * max(max((bitcast<f32>(v993.y) - v924), ((v924 - bitcast<f32>(v994.y)) + 0f)), 0f));
														let v998 = (v919 * max(max((bitcast<f32>(v993.z) - v925), ((v925 - bitcast<f32>(v994.z)) + 0f)), 0f));
														let v999 = (((v996 * v996) + (v997 * v997)) + (v998 * v998));
														let v1000 = (v992 <= v999);
														let v1001 = select(v992, v999, v1000);
														let v1002 = select(v995, v988, v1000);
														let v1003 = select(v999, v992, v1000);
														var v1004 = f32();
														var v1005 = true;
														if (!(v1001 < v955)) {
															v1004 = min(v1001, v983);
															v1005 = false;
														}
														var v1006 = v1004;
														var v1007 = v982;
														if v1005 {
															stack[v982 * 2u] = select(v988, v995, v1000);
															stack[v982 * 2u + 1u] = bitcast<u32>(v1001);
															v1006 = v983;
															v1007 = (v982 + 1u);
														}
														let v1008 = (v1003 < v955);
														let v1009 = (v1002 & 7u);
														if (!(v1008 & (v1009 == 0u))) {
															v976 = v1006;
															v977 = v1007;
															v978 = v1008;
															v979 = v1009;
															v980 = v1002;
															v981 = v1003;
															break;
														}
														else {
															v973 = v1007;
															v974 = v1006;
															v975 = v1002;
															continue;
														}
													}
													v967 = v981;
													v968 = v980;
													v969 = v976;
													v970 = v977;
													v971 = v978;
													v972 = v979;
												}
												var v1010 = f32();
												var v1011 = true;
												if (!v971) {
													v1010 = min(v967, v969);
													v1011 = false;
												}
												var v1012 = v954;
												var v1013 = v955;
												var v1014 = v956;
												var v1015 = v957;
												var v1016 = v958;
												var v1017 = v959;
												var v1018 = v960;
												var v1019 = v1010;
												if v1011 {
													var v1020 = v960;
													var v1021 = v959;
													var v1022 = v958;
													var v1023 = v957;
													var v1024 = v956;
													var v1025 = v955;
													var v1026 = v954;
													if (v972 != 0u) {
														let v1027 = (v968 >> 3u);
														let v1028 = colliders_[v443];
														var v1029 = 0u;
														var v1030 = v960;
														var v1031 = v959;
														var v1032 = v958;
														var v1033 = v957;
														var v1034 = v956;
														var v1035 = v955;
														var v1036 = f32();
														var v1037 = f32();
														var v1038 = f32();
														var v1039 = f32();
														var v1040 = bool();
														var v1041 = u32();
														loop {
															let v1042 = v1029;
															let v1043 = v1030;
															let v1044 = v1031;
															let v1045 = v1032;
															let v1046 = v1033;
															let v1047 = v1034;
															let v1048 = v1035;
															let v1049 = (v1042 + v1027);
															let v1050 = (v1049 * 3u);
															let v1051 = v1028.z + v1050;
															let v1052 = pool_[v1051];
															let v1053 = bitcast<f32>(v1052.x);
															let v1054 = bitcast<f32>(v1052.y);
															let v1055 = bitcast<f32>(v1052.z);
															let v1056 = pool_[v1051 + 1u];
															let v1057 = bitcast<f32>(v1056.x);
															let v1058 = bitcast<f32>(v1056.y);
															let v1059 = bitcast<f32>(v1056.z);
															let v1060 = pool_[v1051 + 2u];
															let v1061 = bitcast<f32>(v1060.x);
															let v1062 = bitcast<f32>(v1060.y);
															let v1063 = bitcast<f32>(v1060.z);
															var v1064 = v1053;
															var v1065 = v1054;
															var v1066 = v1055;
															var v1067 = v1057;
															var v1068 = v1058;
															var v1069 = v1059;
															var v1070 = v1061;
															var v1071 = v1062;
															var v1072 = v1063;
															if v934 {
																let v1073 = colliders_[v443 + 2u];
																let v1074 = v1073.x + v1050;
																let v1075 = pool_[v1074];
																let v1076 = pool_[v1074 + 1u];
																let v1077 = pool_[v1074 + 2u];
																v1064 = (v1053 - (v922 * bitcast<f32>(v1075.x)));
																v1065 = (v1054 - (v922 * bitcast<f32>(v1075.y)));
																v1066 = (v1055 - (v922 * bitcast<f32>(v1075.z)));
																v1067 = (v1057 - (v922 * bitcast<f32>(v1076.x)));
																v1068 = (v1058 - (v922 * bitcast<f32>(v1076.y)));
																v1069 = (v1059 - (v922 * bitcast<f32>(v1076.z)));
																v1070 = (v1061 - (v922 * bitcast<f32>(v1077.x)));
																v1071 = (v1062 - (v922 * bitcast<f32>(v1077.y)));
																v1072 = (v1063 - (v922 * bitcast<f32>(v1077.z)));
															}
															let v1078 = (v1064 - v923);
															let v1079 = (v1065 - v924);
															let v1080 = (v1066 - v925);
															let v1081 = (v1067 - v923);
															let v1082 = (v1068 - v924);
															let v1083 = (v1069 - v925);
															let v1084 = (v1070 - v923);
															let v1085 = (v1071 - v924);
															let v1086 = (v1072 - v925);
															let v1087 = (v916 * max(max(min(min(v1078, v1081), v1084), (0f - max(max(v1078, v1081), v1084))), 0f));
															let v1088 = (v917 * max(max(min(min(v1079, v1082), v1085), (0f - max(max(v1079, v1082), v1085))), 0f));
															let v1089 = (v919 * max(max(min(min(v1080, v1083), v1086), (0f - max(max(v1080, v1083), v1086))), 0f));
															var v1090 = v1048;
															var v1091 = v1047;
															var v1092 = v1046;
															var v1093 = v1045;
															var v1094 = v1044;
															var v1095 = v1043;
															if (!((((v1087 * v1087) + (v1088 * v1088)) + (v1089 * v1089)) >= v1048)) {
																let v1096 = (((v904 * v1078) + (v907 * v1079)) + (v911 * v1080));
																let v1097 = (((v905 * v1078) + (v909 * v1079)) + (v912 * v1080));
																let v1098 = (((v906 * v1078) + (v910 * v1079)) + (v914 * v1080));
																let v1099 = (((v904 * v1081) + (v907 * v1082)) + (v911 * v1083));
																let v1100 = (((v905 * v1081) + (v909 * v1082)) + (v912 * v1083));
																let v1101 = (((v906 * v1081) + (v910 * v1082)) + (v914 * v1083));
																let v1102 = (((v904 * v1084) + (v907 * v1085)) + (v911 * v1086));
																let v1103 = (((v905 * v1084) + (v909 * v1085)) + (v912 * v1086));
																let v1104 = (((v906 * v1084) + (v910 * v1085)) + (v914 * v1086));
																let v1105 = (v1099 - v1096);
																let v1106 = (v1100 - v1097);
																let v1107 = (v1101 - v1098);
																let v1108 = (v1102 - v1099);
																let v1109 = (v1103 - v1100);
																let v1110 = (v1104 - v1101);
																let v1111 = (v1096 - v1102);
																let v1112 = (v1097 - v1103);
																let v1113 = (v1098 - v1104);
																let v1114 = ((v1106 * v1110) - (v1107 * v1109));
																let v1115 = ((v1107 * v1108) - (v1105 * v1110));
																let v1116 = ((v1105 * v1109) - (v1106 * v1108));
																let v1117 = inverseSqrt((((v1116 * v1116) + ((v1114 * v1114) + (v1115 * v1115))) + 1e-30f));
																let v1118 = (v1114 * v1117);
																let v1119 = (v1115 * v1117);
																let v1120 = (v1116 * v1117);
																let v1121 = ((v1098 * v1120) + ((v1096 * v1118) + (v1097 * v1119)));
																let v1122 = (-v1121);
																var v1123 = v1043;
																var v1124 = v1044;
																var v1125 = v1045;
																var v1126 = v1046;
																var v1127 = v1047;
																var v1128 = v1048;
																if (!((v1121 * v1121) >= v1048)) {
																	let v1129 = ((((((v1096 * v1106) - (v1097 * v1105)) * v1120) + ((((v1097 * v1107) - (v1098 * v1106)) * v1118) + (((v1098 * v1105) - (v1096 * v1107)) * v1119))) > 0f) & (((((v1099 * v1109) - (v1100 * v1108)) * v1120) + ((((v1100 * v1110) - (v1101 * v1109)) * v1118) + (((v1101 * v1108) - (v1099 * v1110)) * v1119))) > 0f));
																	let v1130 = ((((((v1102 * v1112) - (v1103 * v1111)) * v1120) + ((((v1103 * v1113) - (v1104 * v1112)) * v1118) + (((v1104 * v1111) - (v1102 * v1113)) * v1119))) > 0f) & v1129);
																	var v1131 = f32();
																	var v1132 = f32();
																	var v1133 = f32();
																	var v1134 = false;
																	var v1135 = true;
																	if (!v1130) {
																		let v1136 = min(max(((-((v1098 * v1107) + ((v1096 * v1105) + (v1097 * v1106)))) / (((v1107 * v1107) + ((v1105 * v1105) + (v1106 * v1106))) + 1e-36f)), 0f), 1f);
																		let v1137 = (v1096 + (v1105 * v1136));
																		let v1138 = (v1097 + (v1106 * v1136));
																		let v1139 = (v1098 + (v1107 * v1136));
																		let v1140 = min(max(((-((v1101 * v1110) + ((v1099 * v1108) + (v1100 * v1109)))) / (((v1110 * v1110) + ((v1108 * v1108) + (v1109 * v1109))) + 1e-36f)), 0f), 1f);
																		let v1141 = (v1099 + (v1108 * v1140));
																		let v1142 = (v1100 + (v1109 * v1140));
																		let v1143 = (v1101 + (v1110 * v1140));
																		let v1144 = (((v1139 * v1139) + ((v1137 * v1137) + (v1138 * v1138))) < ((v1143 * v1143) + ((v1141 * v1141) + (v1142 * v1142))));
																		let v1145 = select(v1141, v1137, v1144);
																		let v1146 = select(v1142, v1138, v1144);
																		let v1147 = select(v1143, v1139, v1144);
																		let v1148 = min(max(((-((v1104 * v1113) + ((v1102 * v1111) + (v1103 * v1112)))) / (((v1113 * v1113) + ((v1111 * v1111) + (v1112 * v1112))) + 1e-36f)), 0f), 1f);
																		let v1149 = (v1102 + (v1111 * v1148));
																		let v1150 = (v1103 + (v1112 * v1148));
																		let v1151 = (v1104 + (v1113 * v1148));
																		let v1152 = (((v1147 * v1147) + ((v1145 * v1145) + (v1146 * v1146))) < ((v1151 * v1151) + ((v1149 * v1149) + (v1150 * v1150))));
																		let v1153 = select(v1149, v1145, v1152);
																		let v1154 = select(v1150, v1146, v1152);
																		let v1155 = select(v1151, v1147, v1152);
																		v1131 = (-v1155);
																		v1132 = (-v1154);
																		v1133 = (-v1153);
																		v1134 = (((v1155 * v1155) + ((v1153 * v1153) + (v1154 * v1154))) < v1048);
																		v1135 = false;
																	}
																	var v1156 = v1131;
																	var v1157 = v1132;
																	var v1158 = v1133;
																	var v1159 = v1134;
																	if v1135 {
																		v1156 = (v1120 * v1122);
																		v1157 = (v1119 * v1122);
																		v1158 = (v1118 * v1122);
																		v1159 = true;
																	}
																	var v1160 = v1043;
																	var v1161 = v1044;
																	var v1162 = v1045;
																	var v1163 = v1046;
																	var v1164 = v1047;
																	var v1165 = v1048;
																	if v1159 {
																		let v1166 = (((v1158 * v1158) + (v1157 * v1157)) + (v1156 * v1156));
																		let v1167 = (v1166 > 1e-24f);
																		v1160 = v1049;
																		v1161 = true;
																		v1162 = select(v1120, v1156, v1167);
																		v1163 = select(v1119, v1157, v1167);
																		v1164 = select(v1118, v1158, v1167);
																		v1165 = v1166;
																	}
																	v1123 = v1160;
																	v1124 = v1161;
																	v1125 = v1162;
																	v1126 = v1163;
																	v1127 = v1164;
																	v1128 = v1165;
																}
																v1090 = v1128;
																v1091 = v1127;
																v1092 = v1126;
																v1093 = v1125;
																v1094 = v1124;
																v1095 = v1123;
															}
															let v1168 = (v1042 + 1u);
															if (v1168 == v972) {
																v1036 = v1090;
																v1037 = v1091;
																v1038 = v1092;
																v1039 = v1093;
																v1040 = v1094;
																v1041 = v1095;
																break;
															}
															else {
																v1029 = v1168;
																v1030 = v1095;
																v1031 = v1094;
																v1032 = v1093;
																v1033 = v1092;
																v1034 = v1091;
																v1035 = v1090;
																continue;
															}
														}
														v1020 = v1041;
														v1021 = v1040;
														v1022 = v1039;
														v1023 = v1038;
														v1024 = v1037;
														v1025 = v1036;
														v1026 = true;
													}
													v1012 = v1026;
													v1013 = v1025;
													v1014 = v1024;
													v1015 = v1023;
													v1016 = v1022;
													v1017 = v1021;
													v1018 = v1020;
													v1019 = v969;
												}
												var v1169 = u32();
												var v1170 = u32();
												var v1171 = f32();
												var v1172 = true;
												if (v970 != 0u) {
													let v1173 = (v970 + 4294967295u);
													let v1174 = stack[v1173 * 2u];
													let v1175 = stack[v1173 * 2u + 1u];
													v1169 = v1173;
													v1170 = v1174;
													v1171 = bitcast<f32>(v1175);
													v1172 = false;
												}
												if v1172 {
													v946 = v1012;
													v947 = v1013;
													v948 = v1014;
													v949 = v1015;
													v950 = v1016;
													v951 = v1017;
													v952 = v1018;
													v953 = v1019;
													break;
												}
												else {
													v935 = v1012;
													v936 = v1013;
													v937 = v1014;
													v938 = v1015;
													v939 = v1016;
													v940 = v1017;
													v941 = v1018;
													v942 = v1171;
													v943 = v1170;
													v944 = v1019;
													v945 = v1169;
													continue;
												}
											}
											let v1176 = inverseSqrt(((((v948 * v948) + (v949 * v949)) + (v950 * v950)) + 1e-30f));
											v898 = v952;
											v899 = (v950 * v1176);
											v900 = (v949 * v1176);
											v901 = (v948 * v1176);
											v902 = select(select(max(sqrt(v953), v792), v792, v946), sqrt(v947), v951);
										}
										var v1177 = v782;
										var v1178 = false;
										var v1179 = false;
										var v1180 = v783;
										var v1181 = v784;
										var v1182 = v754;
										var v1183 = v755;
										var v1184 = v756;
										if (!((v781 == 0u) & (v902 <= 0f))) {
											var v1185 = v787;
											var v1186 = v786;
											var v1187 = v785;
											var v1188 = v784;
											var v1189 = v783;
											var v1190 = true;
											var v1191 = false;
											var v1192 = v782;
											if (!(v902 < min(v334, v782))) {
												let v1193 = (v902 - v294);
												var v1194 = v756;
												var v1195 = v755;
												var v1196 = v754;
												var v1197 = v784;
												var v1198 = v783;
												var v1199 = false;
												var v1200 = false;
												if (!(v788 <= max(v1193, 0f))) {
													var v1201 = v783;
													var v1202 = true;
													var v1203 = false;
													if (v781 != 47u) {
														v1201 = min((v783 + (max(v1193, (v902 * 0.5f)) / v761)), 1f);
														v1202 = false;
														v1203 = true;
													}
													v1194 = v787;
													v1195 = v786;
													v1196 = v785;
													v1197 = v783;
													v1198 = v1201;
													v1199 = v1202;
													v1200 = v1203;
												}
												v1185 = v1194;
												v1186 = v1195;
												v1187 = v1196;
												v1188 = v1197;
												v1189 = v1198;
												v1190 = v1199;
												v1191 = v1200;
												v1192 = v902;
											}
											v1177 = v1192;
											v1178 = v1191;
											v1179 = v1190;
											v1180 = v1189;
											v1181 = v1188;
											v1182 = v1187;
											v1183 = v1186;
											v1184 = v1185;
										}
										if (!v1178) {
											v770 = v1177;
											v771 = v1179;
											v772 = v1181;
											v773 = v1182;
											v774 = v1183;
											v775 = v1184;
											v776 = v898;
											v777 = v899;
											v778 = v900;
											v779 = v901;
											v780 = v902;
											break;
										}
										else {
											v763 = (v781 + 1u);
											v764 = v1177;
											v765 = v1180;
											v766 = v1181;
											v767 = v1182;
											v768 = v1183;
											v769 = v1184;
											continue;
										}
									}
									var v1204 = 1f;
									var v1205 = 0f;
									var v1206 = 0f;
									var v1207 = 0f;
									var v1208 = v773;
									var v1209 = v774;
									var v1210 = v775;
									var v1211 = 0u;
									if v771 {
										let v1212 = (v780 < v770);
										v1204 = v772;
										v1205 = select(0f, v779, v1212);
										v1206 = select(0f, v778, v1212);
										v1207 = select(0f, v777, v1212);
										v1208 = (v742 + (v758 * v772));
										v1209 = (v746 + (v759 * v772));
										v1210 = (v750 + (v760 * v772));
										v1211 = v776;
									}
									var v1213 = v433;
									var v1214 = v434;
									var v1215 = v435;
									var v1216 = v436;
									var v1217 = v437;
									var v1218 = v438;
									var v1219 = v439;
									var v1220 = v440;
									var v1221 = v441;
									if (!(v1204 >= v440)) {
										v1213 = v1211;
										v1214 = (v733 + (((v741 * v1208) + (v745 * v1209)) + (v749 * v1210)));
										v1215 = (v732 + (((v739 * v1208) + (v744 * v1209)) + (v748 * v1210)));
										v1216 = (v730 + (((v738 * v1208) + (v743 * v1209)) + (v747 * v1210)));
										v1217 = (((v741 * v1205) + (v745 * v1206)) + (v749 * v1207));
										v1218 = (((v739 * v1205) + (v744 * v1206)) + (v748 * v1207));
										v1219 = (((v738 * v1205) + (v743 * v1206)) + (v747 * v1207));
										v1220 = v1204;
										v1221 = v442;
									}
									v720 = v1213;
									v721 = v1214;
									v722 = v1215;
									v723 = v1216;
									v724 = v1217;
									v725 = v1218;
									v726 = v1219;
									v727 = v1220;
									v728 = v1221;
								}
								let v1222 = (v432 + 1u);
								if (v1222 == v372) {
									v423 = v720;
									v424 = v721;
									v425 = v722;
									v426 = v723;
									v427 = v724;
									v428 = v725;
									v429 = v726;
									v430 = v727;
									v431 = v728;
									break;
								}
								else {
									v413 = v1222;
									v414 = v720;
									v415 = v721;
									v416 = v722;
									v417 = v723;
									v418 = v724;
									v419 = v725;
									v420 = v726;
									v421 = v727;
									v422 = v728;
									continue;
								}
							}
							v403 = v423;
							v404 = v424;
							v405 = v425;
							v406 = v426;
							v407 = v427;
							v408 = v428;
							v409 = v429;
							v410 = v430;
							v411 = v431;
						}
						var v1223 = u32();
						var v1224 = u32();
						var v1225 = f32();
						var v1226 = true;
						if (v370 != 0u) {
							let v1227 = (v370 + 4294967295u);
							let v1228 = stack[v1227 * 2u + 64u];
							let v1229 = stack[v1227 * 2u + 65u];
							v1223 = v1227;
							v1224 = v1228;
							v1225 = bitcast<f32>(v1229);
							v1226 = false;
						}
						if v1226 {
							v347 = v403;
							v348 = v404;
							v349 = v405;
							v350 = v406;
							v351 = v407;
							v352 = v408;
							v353 = v409;
							v354 = v411;
							break;
						}
						else {
							v335 = v411;
							v336 = v410;
							v337 = v409;
							v338 = v408;
							v339 = v407;
							v340 = v406;
							v341 = v405;
							v342 = v404;
							v343 = v403;
							v344 = v1225;
							v345 = v1224;
							v346 = v1223;
							continue;
						}
					}
					v318 = ((((v347 << 12u) | v354) >> 12u) * 3u);
					v319 = v348;
					v320 = v349;
					v321 = v350;
					v322 = v351;
					v323 = v352;
					v324 = v353;
					v325 = v354;
				}
				v306 = v325;
				v307 = v324;
				v308 = v323;
				v309 = v322;
				v310 = v321;
				v311 = v320;
				v312 = v319;
				v313 = v318;
			}
			var v1230 = v197;
			var v1231 = v198;
			var v1232 = v199;
			var v1233 = v200;
			var v1234 = v201;
			var v1235 = v202;
			if (v306 != 4294967295u) {
				let v1236 = (v306 & 4095u);
				let v1237 = signature_[12u].z;
				let v1238 = v1237 + v1236 * 27u;
				let v1239 = colliders_[v1238 + 22u];
				let v1240 = colliders_[v1238 + 23u];
				let v1241 = bitcast<f32>(v1240.y);
				let v1242 = bitcast<f32>(v1240.z);
				let v1243 = bitcast<f32>(v1240.w);
				let v1244 = colliders_[v1238 + 21u];
				let v1245 = (v310 - bitcast<f32>(v1244.w));
				let v1246 = (v311 - bitcast<f32>(v1239.x));
				let v1247 = (v312 - bitcast<f32>(v1239.y));
				let v1248 = (bitcast<f32>(v1239.z) + ((v1242 * v1247) - (v1243 * v1246)));
				let v1249 = (bitcast<f32>(v1239.w) + ((v1243 * v1245) - (v1241 * v1247)));
				let v1250 = (bitcast<f32>(v1240.x) + ((v1241 * v1246) - (v1242 * v1245)));
				let v1251 = colliders_[v1238 + 2u];
				var v1252 = 0f;
				var v1253 = 0f;
				var v1254 = 0f;
				if (!(bitcast<f32>(v1251.z) == 0f)) {
					let v1255 = colliders_[v1238 + 19u];
					let v1256 = bitcast<f32>(v1255.z);
					let v1257 = bitcast<f32>(v1255.w);
					let v1258 = colliders_[v1238 + 20u];
					let v1259 = bitcast<f32>(v1258.x);
					let v1260 = (((v1245 * v1256) + (v1246 * v1257)) + (v1247 * v1259));
					let v1261 = bitcast<f32>(v1258.y);
					let v1262 = bitcast<f32>(v1258.z);
					let v1263 = bitcast<f32>(v1258.w);
					let v1264 = (((v1245 * v1261) + (v1246 * v1262)) + (v1247 * v1263));
					let v1265 = colliders_[v1238 + 21u];
					let v1266 = bitcast<f32>(v1265.x);
					let v1267 = bitcast<f32>(v1265.y);
					let v1268 = bitcast<f32>(v1265.z);
					let v1269 = (((v1245 * v1266) + (v1246 * v1267)) + (v1247 * v1268));
					let v1270 = colliders_[v1238 + 2u];
					let v1271 = bitcast<f32>(v1270.w);
					let v1272 = colliders_[v1238];
					let v1273 = v1272.z + v313;
					let v1274 = pool_[v1273];
					let v1275 = bitcast<f32>(v1274.x);
					let v1276 = bitcast<f32>(v1274.y);
					let v1277 = bitcast<f32>(v1274.z);
					let v1278 = pool_[v1273 + 1u];
					let v1279 = bitcast<f32>(v1278.x);
					let v1280 = bitcast<f32>(v1278.y);
					let v1281 = bitcast<f32>(v1278.z);
					let v1282 = pool_[v1273 + 2u];
					let v1283 = bitcast<f32>(v1282.x);
					let v1284 = bitcast<f32>(v1282.y);
					let v1285 = bitcast<f32>(v1282.z);
					var v1286 = v1275;
					var v1287 = v1276;
					var v1288 = v1277;
					var v1289 = v1279;
					var v1290 = v1280;
					var v1291 = v1281;
					var v1292 = v1283;
					var v1293 = v1284;
					var v1294 = v1285;
					if (!(v1271 == 0f)) {
						let v1295 = colliders_[v1238 + 2u];
						let v1296 = v1295.x + v313;
						let v1297 = pool_[v1296];
						let v1298 = pool_[v1296 + 1u];
						let v1299 = pool_[v1296 + 2u];
						v1286 = (v1275 - (v1271 * bitcast<f32>(v1297.x)));
						v1287 = (v1276 - (v1271 * bitcast<f32>(v1297.y)));
						v1288 = (v1277 - (v1271 * bitcast<f32>(v1297.z)));
						v1289 = (v1279 - (v1271 * bitcast<f32>(v1298.x)));
						v1290 = (v1280 - (v1271 * bitcast<f32>(v1298.y)));
						v1291 = (v1281 - (v1271 * bitcast<f32>(v1298.z)));
						v1292 = (v1283 - (v1271 * bitcast<f32>(v1299.x)));
						v1293 = (v1284 - (v1271 * bitcast<f32>(v1299.y)));
						v1294 = (v1285 - (v1271 * bitcast<f32>(v1299.z)));
					}
					let v1300 = colliders_[v1238 + 7u];
					let v1301 = colliders_[v1238 + 8u];
					let v1302 = colliders_[v1238 + 9u];
					let v1303 = (((v1260 * bitcast<f32>(v1300.y)) + (v1264 * bitcast<f32>(v1301.x))) + (v1269 * bitcast<f32>(v1301.w)));
					let v1304 = (((v1260 * bitcast<f32>(v1300.z)) + (v1264 * bitcast<f32>(v1301.y))) + (v1269 * bitcast<f32>(v1302.x)));
					let v1305 = (((v1260 * bitcast<f32>(v1300.w)) + (v1264 * bitcast<f32>(v1301.z))) + (v1269 * bitcast<f32>(v1302.y)));
					let v1306 = (v1289 - v1286);
					let v1307 = (v1290 - v1287);
					let v1308 = (v1291 - v1288);
					let v1309 = (v1292 - v1286);
					let v1310 = (v1293 - v1287);
					let v1311 = (v1294 - v1288);
					let v1312 = ((v1307 * v1311) - (v1308 * v1310));
					let v1313 = ((v1308 * v1309) - (v1306 * v1311));
					let v1314 = ((v1306 * v1310) - (v1307 * v1309));
					let v1315 = (v1286 - v1303);
					let v1316 = (v1287 - v1304);
					let v1317 = (v1288 - v1305);
					let v1318 = (v1289 - v1303);
					let v1319 = (v1290 - v1304);
					let v1320 = (v1291 - v1305);
					let v1321 = (v1292 - v1303);
					let v1322 = (v1293 - v1304);
					let v1323 = (v1294 - v1305);
					let v1324 = max(((v1314 * ((v1318 * v1322) - (v1321 * v1319))) + ((v1312 * ((v1319 * v1323) - (v1322 * v1320))) + (v1313 * ((v1321 * v1320) - (v1318 * v1323))))), 1e-30f);
					let v1325 = max(((v1314 * ((v1321 * v1316) - (v1315 * v1322))) + ((v1312 * ((v1322 * v1317) - (v1316 * v1323))) + (v1313 * ((v1315 * v1323) - (v1321 * v1317))))), 1e-30f);
					let v1326 = max(((v1314 * ((v1315 * v1319) - (v1318 * v1316))) + ((v1312 * ((v1316 * v1320) - (v1319 * v1317))) + (v1313 * ((v1318 * v1317) - (v1315 * v1320))))), 1e-30f);
					let v1327 = (1f / (v1326 + (v1324 + v1325)));
					let v1328 = (v1324 * v1327);
					let v1329 = (v1325 * v1327);
					let v1330 = (v1326 * v1327);
					let v1331 = colliders_[v1238 + 2u];
					let v1332 = v1331.x + v313;
					let v1333 = pool_[v1332];
					let v1334 = pool_[v1332 + 1u];
					let v1335 = pool_[v1332 + 2u];
					let v1336 = ((bitcast<f32>(v1335.x) * v1330) + ((bitcast<f32>(v1333.x) * v1328) + (bitcast<f32>(v1334.x) * v1329)));
					let v1337 = ((bitcast<f32>(v1335.y) * v1330) + ((bitcast<f32>(v1333.y) * v1328) + (bitcast<f32>(v1334.y) * v1329)));
					let v1338 = ((bitcast<f32>(v1335.z) * v1330) + ((bitcast<f32>(v1333.z) * v1328) + (bitcast<f32>(v1334.z) * v1329)));
					let v1339 = colliders_[v1238 + 5u];
					let v1340 = colliders_[v1238 + 6u];
					let v1341 = (((bitcast<f32>(v1339.x) * v1336) + (bitcast<f32>(v1339.w) * v1337)) + (v1338 * bitcast<f32>(v1340.z)));
					let v1342 = (((bitcast<f32>(v1339.y) * v1336) + (bitcast<f32>(v1340.x) * v1337)) + (v1338 * bitcast<f32>(v1340.w)));
					let v1343 = (((bitcast<f32>(v1339.z) * v1336) + (bitcast<f32>(v1340.y) * v1337)) + (v1338 * bitcast<f32>(v1300.x)));
					v1252 = (((v1259 * v1341) + (v1263 * v1342)) + (v1268 * v1343));
					v1253 = (((v1257 * v1341) + (v1262 * v1342)) + (v1267 * v1343));
					v1254 = (((v1256 * v1341) + (v1261 * v1342)) + (v1266 * v1343));
				}
				let v1344 = (v199 - (v1248 + v1254));
				let v1345 = (v198 - (v1249 + v1253));
				let v1346 = (v197 - (v1250 + v1252));
				let v1347 = (((v307 * v1344) + (v308 * v1345)) + (v309 * v1346));
				var v1348 = v197;
				var v1349 = v198;
				var v1350 = v199;
				if (!(v1347 >= 0f)) {
					let v1351 = colliders_[v1238 + 24u];
					let v1352 = ((max(bitcast<f32>(v1351.y), 0f) + 1f) * (-v1347));
					let v1353 = (v1344 - (v307 * v1347));
					let v1354 = (v1345 - (v308 * v1347));
					let v1355 = (v1346 - (v309 * v1347));
					let v1356 = (max(bitcast<f32>(v1351.x), 0f) * v1352);
					let v1357 = ((v1355 * v1355) + ((v1353 * v1353) + (v1354 * v1354)));
					var v1358 = v1353;
					var v1359 = v1354;
					var v1360 = v1355;
					if (v1357 > (v1356 * v1356)) {
						let v1361 = (v1356 * inverseSqrt(v1357));
						v1358 = (v1353 * v1361);
						v1359 = (v1354 * v1361);
						v1360 = (v1355 * v1361);
					}
					let v1362 = ((v307 * v1352) - v1358);
					let v1363 = ((v308 * v1352) - v1359);
					let v1364 = ((v309 * v1352) - v1360);
					let v1365 = (v199 + v1362);
					let v1366 = (v198 + v1363);
					let v1367 = (v197 + v1364);
					let v1368 = (v298 * v1362);
					let v1369 = (v298 * v1363);
					let v1370 = (v298 * v1364);
					let v1371 = colliders_[v1238 + 24u];
					let v1372 = bitcast<f32>(v1371.z);
					if (!(v1372 == 0f)) {
						if (!((((v1368 * v1368) + (v1369 * v1369)) + (v1370 * v1370)) == 0f)) {
							let v1373 = (1f / v1372);
							let v1374 = (v1373 * ((v1247 * v1369) - (v1246 * v1370)));
							let v1375 = (v1373 * ((v1245 * v1370) - (v1247 * v1368)));
							let v1376 = (v1373 * ((v1246 * v1368) - (v1245 * v1369)));
							let v1377 = signature_[14u].z;
							let v1378 = v1377 * 2u + v1236 * 31u;
							let v1379 = wide_from_float(min(max((v1368 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1380 = u32(atomicAdd(&impulse_sums_[v1378 * 2u], u32(v1379.x)));
							let v1381 = (u32((v1380 > (v1379.x ^ 4294967295u))) + vec2u(v1379.y >> 0u, 0u).x);
							if (v1381 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 1u], u32(v1381));
							}
							let v1382 = wide_from_float(min(max((v1369 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1383 = u32(atomicAdd(&impulse_sums_[v1378 * 2u + 2u], u32(v1382.x)));
							let v1384 = (u32((v1383 > (v1382.x ^ 4294967295u))) + vec2u(v1382.y >> 0u, 0u).x);
							if (v1384 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 3u], u32(v1384));
							}
							let v1385 = wide_from_float(min(max((v1370 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1386 = u32(atomicAdd(&impulse_sums_[v1378 * 2u + 4u], u32(v1385.x)));
							let v1387 = (u32((v1386 > (v1385.x ^ 4294967295u))) + vec2u(v1385.y >> 0u, 0u).x);
							if (v1387 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 5u], u32(v1387));
							}
							let v1388 = wide_from_float(min(max((v1374 * 16777216f), (-1e+15f)), 1e+15f));
							let v1389 = u32(atomicAdd(&impulse_sums_[v1378 * 2u + 6u], u32(v1388.x)));
							let v1390 = (u32((v1389 > (v1388.x ^ 4294967295u))) + vec2u(v1388.y >> 0u, 0u).x);
							if (v1390 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 7u], u32(v1390));
							}
							let v1391 = wide_from_float(min(max((v1375 * 16777216f), (-1e+15f)), 1e+15f));
							let v1392 = u32(atomicAdd(&impulse_sums_[v1378 * 2u + 8u], u32(v1391.x)));
							let v1393 = (u32((v1392 > (v1391.x ^ 4294967295u))) + vec2u(v1391.y >> 0u, 0u).x);
							if (v1393 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 9u], u32(v1393));
							}
							let v1394 = wide_from_float(min(max((v1376 * 16777216f), (-1e+15f)), 1e+15f));
							let v1395 = u32(atomicAdd(&impulse_sums_[v1378 * 2u + 10u], u32(v1394.x)));
							let v1396 = (u32((v1395 > (v1394.x ^ 4294967295u))) + vec2u(v1394.y >> 0u, 0u).x);
							if (v1396 != 0u) {
								atomicAdd(&impulse_sums_[v1378 * 2u + 11u], u32(v1396));
							}
						}
					}
					v1348 = v1367;
					v1349 = v1366;
					v1350 = v1365;
				}
				v1230 = v1348;
				v1231 = v1349;
				v1232 = v1350;
				v1233 = v312;
				v1234 = v311;
				v1235 = v310;
			}
			let v1397 = signature_[23u].z;
			let v1398 = signature_[24u].x;
			let v1399 = emissions_[v9 + 16u];
			let v1400 = ((v1399.x >> 24u) & 15u);
			let v1401 = v296 + v1400 * 5u;
			let v1402 = (v196 * (bitcast<f32>(materials_[v1401 + 3u].w) + 1.1f));
			var v1403 = 3e+38f;
			if (v1398 != 0u) {
				let v1404 = (1u << v1400);
				let v1405 = (v1402 * 1e-06f);
				let v1406 = (v1402 * 2f);
				let v1407 = (v1235 - v193);
				let v1408 = (v1234 - v194);
				let v1409 = (v1233 - v195);
				let v1410 = bitcast<f32>(signature_[10u].x);
				let v1411 = bitcast<f32>(signature_[10u].y);
				let v1412 = bitcast<f32>(signature_[10u].z);
				let v1413 = bitcast<f32>(signature_[10u].w);
				let v1414 = bitcast<f32>(signature_[11u].x);
				let v1415 = bitcast<f32>(signature_[11u].y);
				let v1416 = signature_[11u].z;
				let v1417 = signature_[12u].z;
				let v1418 = (v196 * (-0.02f));
				let v1419 = (v1402 * 0.5f);
				var v1420 = 3e+38f;
				var v1421 = 0u;
				var v1422 = f32();
				loop {
					let v1423 = v1420;
					let v1424 = v1421;
					let v1425 = v1397 + v1424 * 17u;
					let v1426 = drains_[v1425 + 16u];
					var v1427 = v1423;
					if ((v1426.z & v1404) != 0u) {
						let v1428 = drains_[v1425 + 12u];
						let v1429 = bitcast<f32>(v1428.w);
						let v1430 = drains_[v1425 + 13u];
						let v1431 = bitcast<f32>(v1430.x);
						let v1432 = bitcast<f32>(v1430.y);
						let v1433 = (v193 - v1429);
						let v1434 = (v194 - v1431);
						let v1435 = (v195 - v1432);
						let v1436 = drains_[v1425 + 10u];
						let v1437 = bitcast<f32>(v1436.z);
						let v1438 = bitcast<f32>(v1436.w);
						let v1439 = drains_[v1425 + 11u];
						let v1440 = bitcast<f32>(v1439.x);
						let v1441 = (((v1433 * v1437) + (v1434 * v1438)) + (v1435 * v1440));
						let v1442 = bitcast<f32>(v1439.y);
						let v1443 = bitcast<f32>(v1439.z);
						let v1444 = bitcast<f32>(v1439.w);
						let v1445 = (((v1433 * v1442) + (v1434 * v1443)) + (v1435 * v1444));
						let v1446 = bitcast<f32>(v1428.x);
						let v1447 = bitcast<f32>(v1428.y);
						let v1448 = bitcast<f32>(v1428.z);
						let v1449 = (((v1433 * v1446) + (v1434 * v1447)) + (v1435 * v1448));
						let v1450 = (v1235 - v1429);
						let v1451 = (v1234 - v1431);
						let v1452 = (v1233 - v1432);
						let v1453 = (((v1450 * v1437) + (v1451 * v1438)) + (v1452 * v1440));
						let v1454 = (((v1450 * v1442) + (v1451 * v1443)) + (v1452 * v1444));
						let v1455 = (((v1450 * v1446) + (v1451 * v1447)) + (v1452 * v1448));
						let v1456 = (v1453 - v1441);
						let v1457 = (v1454 - v1445);
						let v1458 = (v1455 - v1449);
						let v1459 = (v1405 + sqrt((((v1456 * v1456) + (v1457 * v1457)) + (v1458 * v1458))));
						let v1460 = drains_[v1425 + 4u];
						let v1461 = (v1460.x != 5u);
						var v1462 = f32();
						var v1463 = 0f;
						var v1464 = 0u;
						var v1465 = u32();
						var v1466 = f32();
						loop {
							let v1467 = v1462;
							let v1468 = v1463;
							let v1469 = v1464;
							let v1470 = (v1459 * (1f - v1468));
							let v1471 = (v1441 + (v1456 * v1468));
							let v1472 = (v1445 + (v1457 * v1468));
							let v1473 = (v1449 + (v1458 * v1468));
							let v1474 = (v1406 + v1470);
							var v1475 = f32();
							var v1476 = f32();
							var v1477 = f32();
							var v1478 = f32();
							var v1479 = true;
							if v1461 {
								let v1480 = drains_[v1425 + 4u];
								let v1481 = bitcast<f32>(v1480.y);
								let v1482 = bitcast<f32>(v1480.z);
								let v1483 = bitcast<f32>(v1480.w);
								var v1484 = f32();
								var v1485 = f32();
								var v1486 = f32();
								var v1487 = f32();
								var v1488 = false;
								var v1489 = true;
								if (i32(v1460.x) >= i32(2u)) {
									var v1490 = f32();
									var v1491 = f32();
									var v1492 = f32();
									var v1493 = f32();
									var v1494 = false;
									var v1495 = true;
									if (i32(v1460.x) >= i32(3u)) {
										var v1496 = f32();
										var v1497 = f32();
										var v1498 = f32();
										var v1499 = f32();
										var v1500 = true;
										if (v1460.x == 3u) {
											let v1501 = (v1472 - min(max(v1472, (v1481 - v1482)), (v1482 - v1481)));
											let v1502 = sqrt(((v1473 * v1473) + ((v1471 * v1471) + (v1501 * v1501))));
											let v1503 = (v1502 > 1e-12f);
											let v1504 = (1f / v1502);
											v1496 = select(0f, (v1473 * v1504), v1503);
											v1497 = select(1f, (v1501 * v1504), v1503);
											v1498 = select(0f, (v1471 * v1504), v1503);
											v1499 = (v1502 - v1481);
											v1500 = false;
										}
										v1490 = v1496;
										v1491 = v1497;
										v1492 = v1498;
										v1493 = v1499;
										v1494 = v1500;
										v1495 = false;
									}
									var v1505 = v1490;
									var v1506 = v1491;
									var v1507 = v1492;
									var v1508 = v1493;
									if v1495 {
										let v1509 = sqrt(((v1471 * v1471) + (v1473 * v1473)));
										var v1510 = 1f;
										var v1511 = 0f;
										if (v1509 > 1e-12f) {
											v1510 = (v1471 / v1509);
											v1511 = (v1473 / v1509);
										}
										let v1512 = select(1f, (-1f), (v1472 < 0f));
										let v1513 = (abs(v1509) - v1481);
										let v1514 = (abs(v1472) - v1482);
										let v1515 = max(v1513, 0f);
										let v1516 = max(v1514, 0f);
										let v1517 = sqrt(((v1515 * v1515) + (v1516 * v1516)));
										var v1518 = f32();
										var v1519 = f32();
										var v1520 = f32();
										var v1521 = true;
										if (!(v1517 > 1e-12f)) {
											var v1522 = v1512;
											var v1523 = 0f;
											var v1524 = v1514;
											if ((!(v1514 >= v1513)) | (!(v1514 >= (-1e+30f)))) {
												let v1525 = (!(v1513 >= (-1e+30f)));
												v1522 = 0f;
												v1523 = select(1f, 0f, v1525);
												v1524 = select(v1513, (-1e+30f), v1525);
											}
											v1518 = v1522;
											v1519 = v1523;
											v1520 = v1524;
											v1521 = false;
										}
										var v1526 = v1520;
										var v1527 = v1519;
										var v1528 = v1518;
										if v1521 {
											let v1529 = (1f / v1517);
											v1526 = v1517;
											v1527 = (v1515 * v1529);
											v1528 = ((v1512 * v1516) * v1529);
										}
										v1505 = ((v1511 * v1527) + 0f);
										v1506 = ((v1527 * 0f) + v1528);
										v1507 = ((v1510 * v1527) + 0f);
										v1508 = v1526;
									}
									v1484 = v1505;
									v1485 = v1506;
									v1486 = v1507;
									v1487 = v1508;
									v1488 = v1494;
									v1489 = false;
								}
								var v1530 = v1484;
								var v1531 = v1485;
								var v1532 = v1486;
								var v1533 = v1487;
								var v1534 = false;
								var v1535 = v1488;
								if v1489 {
									var v1536 = f32();
									var v1537 = f32();
									var v1538 = f32();
									var v1539 = f32();
									var v1540 = true;
									if (i32(v1460.x) >= i32(1u)) {
										let v1541 = select(1f, (-1f), (v1471 < 0f));
										let v1542 = select(1f, (-1f), (v1472 < 0f));
										let v1543 = select(1f, (-1f), (v1473 < 0f));
										let v1544 = (abs(v1471) - v1481);
										let v1545 = (abs(v1472) - v1482);
										let v1546 = (abs(v1473) - v1483);
										let v1547 = max(v1544, 0f);
										let v1548 = max(v1545, 0f);
										let v1549 = max(v1546, 0f);
										let v1550 = sqrt((((v1547 * v1547) + (v1548 * v1548)) + (v1549 * v1549)));
										var v1551 = f32();
										var v1552 = f32();
										var v1553 = f32();
										var v1554 = f32();
										var v1555 = true;
										if (!(v1550 > 1e-12f)) {
											var v1556 = 0f;
											var v1557 = v1542;
											var v1558 = 0f;
											var v1559 = v1545;
											if select((!(v1545 >= v1546)), true, (!(v1545 >= v1544))) {
												let v1560 = (!(v1544 >= v1546));
												v1556 = select(0f, v1543, v1560);
												v1557 = 0f;
												v1558 = select(v1541, 0f, v1560);
												v1559 = select(v1544, v1546, v1560);
											}
											v1551 = v1556;
											v1552 = v1557;
											v1553 = v1558;
											v1554 = v1559;
											v1555 = false;
										}
										var v1561 = v1551;
										var v1562 = v1552;
										var v1563 = v1553;
										var v1564 = v1554;
										if v1555 {
											let v1565 = (1f / v1550);
											v1561 = ((v1543 * v1549) * v1565);
											v1562 = ((v1542 * v1548) * v1565);
											v1563 = ((v1541 * v1547) * v1565);
											v1564 = v1550;
										}
										v1536 = v1561;
										v1537 = v1562;
										v1538 = v1563;
										v1539 = v1564;
										v1540 = false;
									}
									var v1566 = false;
									var v1567 = v1488;
									if v1540 {
										v1566 = true;
										v1567 = (v1460.x != 0u);
									}
									v1530 = v1536;
									v1531 = v1537;
									v1532 = v1538;
									v1533 = v1539;
									v1534 = v1566;
									v1535 = v1567;
								}
								var v1568 = v1530;
								var v1569 = v1531;
								var v1570 = v1532;
								var v1571 = v1533;
								var v1572 = v1534;
								if v1535 {
									v1568 = v1483;
									v1569 = v1482;
									v1570 = v1481;
									v1571 = (((v1471 * v1481) + (v1472 * v1482)) + (v1473 * v1483));
									v1572 = false;
								}
								var v1573 = v1568;
								var v1574 = v1569;
								var v1575 = v1570;
								var v1576 = v1571;
								if v1572 {
									let v1577 = sqrt(((v1473 * v1473) + ((v1471 * v1471) + (v1472 * v1472))));
									let v1578 = (v1577 > 1e-12f);
									let v1579 = (1f / v1577);
									v1573 = select(0f, (v1473 * v1579), v1578);
									v1574 = select(1f, (v1472 * v1579), v1578);
									v1575 = select(0f, (v1471 * v1579), v1578);
									v1576 = (v1577 - v1481);
								}
								v1475 = v1573;
								v1476 = v1574;
								v1477 = v1575;
								v1478 = v1576;
								v1479 = false;
							}
							var v1580 = v1475;
							var v1581 = v1476;
							var v1582 = v1477;
							var v1583 = v1478;
							if v1479 {
								let v1584 = drains_[v1425 + 5u];
								let v1585 = bitcast<f32>(v1584.x);
								let v1586 = bitcast<f32>(v1584.y);
								let v1587 = bitcast<f32>(v1584.z);
								let v1588 = bitcast<f32>(v1584.w);
								let v1589 = drains_[v1425 + 6u];
								let v1590 = bitcast<f32>(v1589.x);
								let v1591 = bitcast<f32>(v1589.y);
								let v1592 = bitcast<f32>(v1589.z);
								let v1593 = bitcast<f32>(v1589.w);
								let v1594 = drains_[v1425 + 7u];
								let v1595 = bitcast<f32>(v1594.x);
								let v1596 = drains_[v1425 + 9u];
								let v1597 = bitcast<f32>(v1596.z);
								let v1598 = bitcast<f32>(v1596.w);
								let v1599 = drains_[v1425 + 10u];
								let v1600 = bitcast<f32>(v1599.x);
								let v1601 = drains_[v1425 + 8u];
								let v1602 = drains_[v1425 + 2u];
								let v1603 = select(0f, (bitcast<f32>(v1602.w) + 0f), (bitcast<f32>(v1602.z) > 0f));
								let v1604 = ((v1473 * bitcast<f32>(v1601.w)) + ((v1472 * bitcast<f32>(v1601.x)) + (v1471 * bitcast<f32>(v1594.y))));
								let v1605 = ((v1473 * bitcast<f32>(v1596.x)) + ((v1472 * bitcast<f32>(v1601.y)) + (v1471 * bitcast<f32>(v1594.z))));
								let v1606 = ((v1473 * bitcast<f32>(v1596.y)) + ((v1472 * bitcast<f32>(v1601.z)) + (v1471 * bitcast<f32>(v1594.w))));
								let v1607 = drains_[v1425 + 3u];
								let v1608 = drains_[v1425];
								let v1609 = v1608.x + (v1607.x * u32(min(max((bitcast<f32>(v1607.y) * v1603), 0f), 7f))) * 2u;
								let v1610 = pool_[v1609];
								let v1611 = pool_[v1609 + 1u];
								let v1612 = (v1597 * max(max((bitcast<f32>(v1610.x) - v1604), ((v1604 - bitcast<f32>(v1611.x)) + 0f)), 0f));
								let v1613 = (v1598 * max(max((bitcast<f32>(v1610.y) - v1605), ((v1605 - bitcast<f32>(v1611.y)) + 0f)), 0f));
								let v1614 = (v1600 * max(max((bitcast<f32>(v1610.z) - v1606), ((v1606 - bitcast<f32>(v1611.z)) + 0f)), 0f));
								let v1615 = (!(v1603 == 0f));
								var v1616 = false;
								var v1617 = 0f;
								var v1618 = 0f;
								var v1619 = 0f;
								var v1620 = (v1474 * v1474);
								var v1621 = false;
								var v1622 = (((v1612 * v1612) + (v1613 * v1613)) + (v1614 * v1614));
								var v1623 = (v1611.w | (v1610.w << 3u));
								var v1624 = 3e+38f;
								var v1625 = 0u;
								var v1626 = bool();
								var v1627 = f32();
								var v1628 = f32();
								var v1629 = f32();
								var v1630 = f32();
								var v1631 = bool();
								var v1632 = f32();
								loop {
									let v1633 = v1616;
									let v1634 = v1617;
									let v1635 = v1618;
									let v1636 = v1619;
									let v1637 = v1620;
									let v1638 = v1621;
									let v1639 = v1622;
									let v1640 = v1623;
									let v1641 = v1624;
									let v1642 = v1625;
									let v1643 = (v1639 < v1637);
									let v1644 = (v1640 & 7u);
									var v1645 = v1639;
									var v1646 = v1640;
									var v1647 = v1641;
									var v1648 = v1642;
									var v1649 = v1643;
									var v1650 = v1644;
									if (v1643 & (v1644 == 0u)) {
										var v1651 = v1642;
										var v1652 = v1641;
										var v1653 = v1640;
										var v1654 = f32();
										var v1655 = u32();
										var v1656 = bool();
										var v1657 = u32();
										var v1658 = u32();
										var v1659 = f32();
										loop {
											let v1660 = v1651;
											let v1661 = v1652;
											let v1662 = v1653;
											let v1663 = v1609 + (v1662 >> 3u) * 2u;
											let v1664 = pool_[v1663];
											let v1665 = pool_[v1663 + 1u];
											let v1666 = (v1665.w | (v1664.w << 3u));
											let v1667 = (v1597 * max(max((bitcast<f32>(v1664.x) - v1604), ((v1604 - bitcast<f32>(v1665.x)) + 0f)), 0f));
											let v1668 = (v1598 * max(max((bitcast<f32>(v1664.y) - v1605), ((v1605 - bitcast<f32>(v1665.y)) + 0f)), 0f));
											let v1669 = (v1600 * max(max((bitcast<f32>(v1664.z) - v1606), ((v1606 - bitcast<f32>(v1665.z)) + 0f)), 0f));
											let v1670 = (((v1667 * v1667) + (v1668 * v1668)) + (v1669 * v1669));
											let v1671 = pool_[v1663 + 2u];
											let v1672 = pool_[v1663 + 3u];
											let v1673 = (v1672.w | (v1671.w << 3u));
											let v1674 = (v1597 * max(max((bitcast<f32>(v1671.x) - v1604), ((v1604 - bitcast<f32>(v1672.x)) + 0f)), 0f));
											let v1675 = (v1598 * max(max((bitcast<f32>(v1671.y) - v1605), ((v1605 - bitcast<f32>(v1672.y)) + 0f)), 0f));
											let v1676 = (v1600 * max(max((bitcast<f32>(v1671.z) - v1606), ((v1606 - bitcast<f32>(v1672.z)) + 0f)), 0f));
											let v1677 = (((v1674 * v1674) + (v1675 * v1675)) + (v1676 * v1676));
											let v1678 = (v1670 <= v1677);
											let v1679 = select(v1670, v1677, v1678);
											let v1680 = select(v1673, v1666, v1678);
											let v1681 = select(v1677, v1670, v1678);
											var v1682 = f32();
											var v1683 = true;
											if (!(v1679 < v1637)) {
												v1682 = min(v1679, v1661);
												v1683 = false;
											}
											var v1684 = v1682;
											var v1685 = v1660;
											if v1683 {
												stack[v1660 * 2u] = select(v1666, v1673, v1678);
												stack[v1660 * 2u + 1u] = bitcast<u32>(v1679);
												v1684 = v1661;
												v1685 = (v1660 + 1u);
											}
											let v1686 = (v1681 < v1637);
											let v1687 = (v1680 & 7u);
											if (!(v1686 & (v1687 == 0u))) {
												v1654 = v1684;
												v1655 = v1685;
												v1656 = v1686;
												v1657 = v1687;
												v1658 = v1680;
												v1659 = v1681;
												break;
											}
											else {
												v1651 = v1685;
												v1652 = v1684;
												v1653 = v1680;
												continue;
											}
										}
										v1645 = v1659;
										v1646 = v1658;
										v1647 = v1654;
										v1648 = v1655;
										v1649 = v1656;
										v1650 = v1657;
									}
									var v1688 = f32();
									var v1689 = true;
									if (!v1649) {
										v1688 = min(v1645, v1647);
										v1689 = false;
									}
									var v1690 = v1633;
									var v1691 = v1634;
									var v1692 = v1635;
									var v1693 = v1636;
									var v1694 = v1637;
									var v1695 = v1638;
									var v1696 = v1688;
									if v1689 {
										var v1697 = v1638;
										var v1698 = v1637;
										var v1699 = v1636;
										var v1700 = v1635;
										var v1701 = v1634;
										var v1702 = v1633;
										if (v1650 != 0u) {
											let v1703 = (v1646 >> 3u);
											let v1704 = drains_[v1425];
											var v1705 = 0u;
											var v1706 = v1637;
											var v1707 = v1636;
											var v1708 = v1635;
											var v1709 = v1634;
											var v1710 = v1633;
											var v1711 = bool();
											var v1712 = f32();
											var v1713 = f32();
											var v1714 = f32();
											var v1715 = f32();
											loop {
												let v1716 = v1705;
												let v1717 = v1706;
												let v1718 = v1707;
												let v1719 = v1708;
												let v1720 = v1709;
												let v1721 = v1710;
												let v1722 = ((v1716 + v1703) * 3u);
												let v1723 = v1704.z + v1722;
												let v1724 = pool_[v1723];
												let v1725 = bitcast<f32>(v1724.x);
												let v1726 = bitcast<f32>(v1724.y);
												let v1727 = bitcast<f32>(v1724.z);
												let v1728 = pool_[v1723 + 1u];
												let v1729 = bitcast<f32>(v1728.x);
												let v1730 = bitcast<f32>(v1728.y);
												let v1731 = bitcast<f32>(v1728.z);
												let v1732 = pool_[v1723 + 2u];
												let v1733 = bitcast<f32>(v1732.x);
												let v1734 = bitcast<f32>(v1732.y);
												let v1735 = bitcast<f32>(v1732.z);
												var v1736 = v1725;
												var v1737 = v1726;
												var v1738 = v1727;
												var v1739 = v1729;
												var v1740 = v1730;
												var v1741 = v1731;
												var v1742 = v1733;
												var v1743 = v1734;
												var v1744 = v1735;
												if v1615 {
													let v1745 = drains_[v1425 + 2u];
													let v1746 = v1745.x + v1722;
													let v1747 = pool_[v1746];
													let v1748 = pool_[v1746 + 1u];
													let v1749 = pool_[v1746 + 2u];
													v1736 = (v1725 - (v1603 * bitcast<f32>(v1747.x)));
													v1737 = (v1726 - (v1603 * bitcast<f32>(v1747.y)));
													v1738 = (v1727 - (v1603 * bitcast<f32>(v1747.z)));
													v1739 = (v1729 - (v1603 * bitcast<f32>(v1748.x)));
													v1740 = (v1730 - (v1603 * bitcast<f32>(v1748.y)));
													v1741 = (v1731 - (v1603 * bitcast<f32>(v1748.z)));
													v1742 = (v1733 - (v1603 * bitcast<f32>(v1749.x)));
													v1743 = (v1734 - (v1603 * bitcast<f32>(v1749.y)));
													v1744 = (v1735 - (v1603 * bitcast<f32>(v1749.z)));
												}
												let v1750 = (v1736 - v1604);
												let v1751 = (v1737 - v1605);
												let v1752 = (v1738 - v1606);
												let v1753 = (v1739 - v1604);
												let v1754 = (v1740 - v1605);
												let v1755 = (v1741 - v1606);
												let v1756 = (v1742 - v1604);
												let v1757 = (v1743 - v1605);
												let v1758 = (v1744 - v1606);
												let v1759 = (v1597 * max(max(min(min(v1750, v1753), v1756), (0f - max(max(v1750, v1753), v1756))), 0f));
												let v1760 = (v1598 * max(max(min(min(v1751, v1754), v1757), (0f - max(max(v1751, v1754), v1757))), 0f));
												let v1761 = (v1600 * max(max(min(min(v1752, v1755), v1758), (0f - max(max(v1752, v1755), v1758))), 0f));
												var v1762 = v1721;
												var v1763 = v1720;
												var v1764 = v1719;
												var v1765 = v1718;
												var v1766 = v1717;
												if (!((((v1759 * v1759) + (v1760 * v1760)) + (v1761 * v1761)) >= v1717)) {
													let v1767 = (((v1585 * v1750) + (v1588 * v1751)) + (v1592 * v1752));
													let v1768 = (((v1586 * v1750) + (v1590 * v1751)) + (v1593 * v1752));
													let v1769 = (((v1587 * v1750) + (v1591 * v1751)) + (v1595 * v1752));
													let v1770 = (((v1585 * v1753) + (v1588 * v1754)) + (v1592 * v1755));
													let v1771 = (((v1586 * v1753) + (v1590 * v1754)) + (v1593 * v1755));
													let v1772 = (((v1587 * v1753) + (v1591 * v1754)) + (v1595 * v1755));
													let v1773 = (((v1585 * v1756) + (v1588 * v1757)) + (v1592 * v1758));
													let v1774 = (((v1586 * v1756) + (v1590 * v1757)) + (v1593 * v1758));
													let v1775 = (((v1587 * v1756) + (v1591 * v1757)) + (v1595 * v1758));
													let v1776 = (v1770 - v1767);
													let v1777 = (v1771 - v1768);
													let v1778 = (v1772 - v1769);
													let v1779 = (v1773 - v1770);
													let v1780 = (v1774 - v1771);
													let v1781 = (v1775 - v1772);
													let v1782 = (v1767 - v1773);
													let v1783 = (v1768 - v1774);
													let v1784 = (v1769 - v1775);
													let v1785 = ((v1777 * v1781) - (v1778 * v1780));
													let v1786 = ((v1778 * v1779) - (v1776 * v1781));
													let v1787 = ((v1776 * v1780) - (v1777 * v1779));
													let v1788 = inverseSqrt((((v1787 * v1787) + ((v1785 * v1785) + (v1786 * v1786))) + 1e-30f));
													let v1789 = (v1785 * v1788);
													let v1790 = (v1786 * v1788);
													let v1791 = (v1787 * v1788);
													let v1792 = ((v1769 * v1791) + ((v1767 * v1789) + (v1768 * v1790)));
													let v1793 = (-v1792);
													var v1794 = v1717;
													var v1795 = v1718;
													var v1796 = v1719;
													var v1797 = v1720;
													var v1798 = v1721;
													if (!((v1792 * v1792) >= v1717)) {
														let v1799 = ((((((v1767 * v1777) - (v1768 * v1776)) * v1791) + ((((v1768 * v1778) - (v1769 * v1777)) * v1789) + (((v1769 * v1776) - (v1767 * v1778)) * v1790))) > 0f) & (((((v1770 * v1780) - (v1771 * v1779)) * v1791) + ((((v1771 * v1781) - (v1772 * v1780)) * v1789) + (((v1772 * v1779) - (v1770 * v1781)) * v1790))) > 0f));
														let v1800 = ((((((v1773 * v1783) - (v1774 * v1782)) * v1791) + ((((v1774 * v1784) - (v1775 * v1783)) * v1789) + (((v1775 * v1782) - (v1773 * v1784)) * v1790))) > 0f) & v1799);
														var v1801 = f32();
														var v1802 = f32();
														var v1803 = f32();
														var v1804 = false;
														var v1805 = true;
														if (!v1800) {
															let v1806 = min(max(((-((v1769 * v1778) + ((v1767 * v1776) + (v1768 * v1777)))) / (((v1778 * v1778) + ((v1776 * v1776) + (v1777 * v1777))) + 1e-36f)), 0f), 1f);
															let v1807 = (v1767 + (v1776 * v1806));
															let v1808 = (v1768 + (v1777 * v1806));
															let v1809 = (v1769 + (v1778 * v1806));
															let v1810 = min(max(((-((v1772 * v1781) + ((v1770 * v1779) + (v1771 * v1780)))) / (((v1781 * v1781) + ((v1779 * v1779) + (v1780 * v1780))) + 1e-36f)), 0f), 1f);
															let v1811 = (v1770 + (v1779 * v1810));
															let v1812 = (v1771 + (v1780 * v1810));
															let v1813 = (v1772 + (v1781 * v1810));
															let v1814 = (((v1809 * v1809) + ((v1807 * v1807) + (v1808 * v1808))) < ((v1813 * v1813) + ((v1811 * v1811) + (v1812 * v1812))));
															let v1815 = select(v1811, v1807, v1814);
															let v1816 = select(v1812, v1808, v1814);
															let v1817 = select(v1813, v1809, v1814);
															let v1818 = min(max(((-((v1775 * v1784) + ((v1773 * v1782) + (v1774 * v1783)))) / (((v1784 * v1784) + ((v1782 * v1782) + (v1783 * v1783))) + 1e-36f)), 0f), 1f);
															let v1819 = (v1773 + (v1782 * v1818));
															let v1820 = (v1774 + (v1783 * v1818));
															let v1821 = (v1775 + (v1784 * v1818));
															let v1822 = (((v1817 * v1817) + ((v1815 * v1815) + (v1816 * v1816))) < ((v1821 * v1821) + ((v1819 * v1819) + (v1820 * v1820))));
															let v1823 = select(v1819, v1815, v1822);
															let v1824 = select(v1820, v1816, v1822);
															let v1825 = select(v1821, v1817, v1822);
															v1801 = (-v1825);
															v1802 = (-v1824);
															v1803 = (-v1823);
															v1804 = (((v1825 * v1825) + ((v1823 * v1823) + (v1824 * v1824))) < v1717);
															v1805 = false;
														}
														var v1826 = v1801;
														var v1827 = v1802;
														var v1828 = v1803;
														var v1829 = v1804;
														if v1805 {
															v1826 = (v1791 * v1793);
															v1827 = (v1790 * v1793);
															v1828 = (v1789 * v1793);
															v1829 = true;
														}
														var v1830 = v1717;
														var v1831 = v1718;
														var v1832 = v1719;
														var v1833 = v1720;
														var v1834 = v1721;
														if v1829 {
															let v1835 = (((v1828 * v1828) + (v1827 * v1827)) + (v1826 * v1826));
															let v1836 = (v1835 > 1e-24f);
															v1830 = v1835;
															v1831 = select(v1789, v1828, v1836);
															v1832 = select(v1790, v1827, v1836);
															v1833 = select(v1791, v1826, v1836);
															v1834 = true;
														}
														v1794 = v1830;
														v1795 = v1831;
														v1796 = v1832;
														v1797 = v1833;
														v1798 = v1834;
													}
													v1762 = v1798;
													v1763 = v1797;
													v1764 = v1796;
													v1765 = v1795;
													v1766 = v1794;
												}
												let v1837 = (v1716 + 1u);
												if (v1837 == v1650) {
													v1711 = v1762;
													v1712 = v1763;
													v1713 = v1764;
													v1714 = v1765;
													v1715 = v1766;
													break;
												}
												else {
													v1705 = v1837;
													v1706 = v1766;
													v1707 = v1765;
													v1708 = v1764;
													v1709 = v1763;
													v1710 = v1762;
													continue;
												}
											}
											v1697 = true;
											v1698 = v1715;
											v1699 = v1714;
											v1700 = v1713;
											v1701 = v1712;
											v1702 = v1711;
										}
										v1690 = v1702;
										v1691 = v1701;
										v1692 = v1700;
										v1693 = v1699;
										v1694 = v1698;
										v1695 = v1697;
										v1696 = v1647;
									}
									var v1838 = u32();
									var v1839 = u32();
									var v1840 = f32();
									var v1841 = true;
									if (v1648 != 0u) {
										let v1842 = (v1648 + 4294967295u);
										let v1843 = stack[v1842 * 2u];
										let v1844 = stack[v1842 * 2u + 1u];
										v1838 = v1842;
										v1839 = v1843;
										v1840 = bitcast<f32>(v1844);
										v1841 = false;
									}
									if v1841 {
										v1626 = v1690;
										v1627 = v1691;
										v1628 = v1692;
										v1629 = v1693;
										v1630 = v1694;
										v1631 = v1695;
										v1632 = v1696;
										break;
									}
									else {
										v1616 = v1690;
										v1617 = v1691;
										v1618 = v1692;
										v1619 = v1693;
										v1620 = v1694;
										v1621 = v1695;
										v1622 = v1840;
										v1623 = v1839;
										v1624 = v1696;
										v1625 = v1838;
										continue;
									}
								}
								let v1845 = inverseSqrt((((v1627 * v1627) + ((v1628 * v1628) + (v1629 * v1629))) + 1e-30f));
								v1580 = (v1627 * v1845);
								v1581 = (v1628 * v1845);
								v1582 = (v1629 * v1845);
								v1583 = select(select(max(sqrt(v1632), v1474), v1474, v1631), sqrt(v1630), v1626);
							}
							var v1846 = false;
							var v1847 = 1u;
							var v1848 = v1468;
							var v1849 = v1468;
							if (!(v1583 <= 0f)) {
								let v1850 = (-v1583);
								let v1851 = ((((v1437 * v1582) + (v1442 * v1581)) + (v1446 * v1580)) * v1850);
								let v1852 = ((((v1438 * v1582) + (v1443 * v1581)) + (v1447 * v1580)) * v1850);
								let v1853 = ((((v1440 * v1582) + (v1444 * v1581)) + (v1448 * v1580)) * v1850);
								var v1854 = true;
								if (v1583 < v1402) {
									let v1855 = (v193 + (v1407 * v1468));
									let v1856 = (v194 + (v1408 * v1468));
									let v1857 = (v195 + (v1409 * v1468));
									let v1858 = sqrt(((v1853 * v1853) + ((v1851 * v1851) + (v1852 * v1852))));
									var v1859 = false;
									if v305 {
										let v1860 = max(max((v1410 - v1855), ((v1855 - v1413) + 0f)), 0f);
										let v1861 = max(max((v1411 - v1856), ((v1856 - v1414) + 0f)), 0f);
										let v1862 = max(max((v1412 - v1857), ((v1857 - v1415) + 0f)), 0f);
										let v1863 = (v1858 * v1858);
										var v1864 = false;
										if (!(((v1862 * v1862) + ((v1860 * v1860) + (v1861 * v1861))) >= v1863)) {
											let v1865 = collider_bvh_[v1416];
											let v1866 = collider_bvh_[v1416 + 1u];
											let v1867 = max(max((bitcast<f32>(v1865.x) - v1855), ((v1855 - bitcast<f32>(v1866.x)) + 0f)), 0f);
											let v1868 = max(max((bitcast<f32>(v1865.y) - v1856), ((v1856 - bitcast<f32>(v1866.y)) + 0f)), 0f);
											let v1869 = max(max((bitcast<f32>(v1865.z) - v1857), ((v1857 - bitcast<f32>(v1866.z)) + 0f)), 0f);
											var v1870 = false;
											var v1871 = (((v1867 * v1867) + (v1868 * v1868)) + (v1869 * v1869));
											var v1872 = (v1866.w | (v1865.w << 3u));
											var v1873 = 0u;
											var v1874 = bool();
											loop {
												let v1875 = v1870;
												let v1876 = v1871;
												let v1877 = v1872;
												let v1878 = v1873;
												let v1879 = (v1876 < v1863);
												let v1880 = (v1877 & 7u);
												var v1881 = v1877;
												var v1882 = v1878;
												var v1883 = v1879;
												var v1884 = v1880;
												if (v1879 & (v1880 == 0u)) {
													var v1885 = v1878;
													var v1886 = v1877;
													var v1887 = u32();
													var v1888 = bool();
													var v1889 = u32();
													var v1890 = u32();
													loop {
														let v1891 = v1885;
														let v1892 = v1886;
														let v1893 = v1416 + (v1892 >> 3u) * 2u;
														let v1894 = collider_bvh_[v1893];
														let v1895 = collider_bvh_[v1893 + 1u];
														let v1896 = (v1895.w | (v1894.w << 3u));
														let v1897 = max(max((bitcast<f32>(v1894.x) - v1855), ((v1855 - bitcast<f32>(v1895.x)) + 0f)), 0f);
														let v1898 = max(max((bitcast<f32>(v1894.y) - v1856), ((v1856 - bitcast<f32>(v1895.y)) + 0f)), 0f);
														let v1899 = max(max((bitcast<f32>(v1894.z) - v1857), ((v1857 - bitcast<f32>(v1895.z)) + 0f)), 0f);
														let v1900 = (((v1897 * v1897) + (v1898 * v1898)) + (v1899 * v1899));
														let v1901 = collider_bvh_[v1893 + 2u];
														let v1902 = collider_bvh_[v1893 + 3u];
														let v1903 = (v1902.w | (v1901.w << 3u));
														let v1904 = max(max((bitcast<f32>(v1901.x) - v1855), ((v1855 - bitcast<f32>(v1902.x)) + 0f)), 0f);
														let v1905 = max(max((bitcast<f32>(v1901.y) - v1856), ((v1856 - bitcast<f32>(v1902.y)) + 0f)), 0f);
														let v1906 = max(max((bitcast<f32>(v1901.z) - v1857), ((v1857 - bitcast<f32>(v1902.z)) + 0f)), 0f);
														let v1907 = (((v1904 * v1904) + (v1905 * v1905)) + (v1906 * v1906));
														let v1908 = (v1900 <= v1907);
														let v1909 = select(v1900, v1907, v1908);
														let v1910 = select(v1903, v1896, v1908);
														let v1911 = select(v1907, v1900, v1908);
														var v1912 = v1891;
														if (v1909 < v1863) {
															stack[v1891 * 2u + 64u] = select(v1896, v1903, v1908);
															stack[v1891 * 2u + 65u] = bitcast<u32>(v1909);
															v1912 = (v1891 + 1u);
														}
														let v1913 = (v1911 < v1863);
														let v1914 = (v1910 & 7u);
														if (!(v1913 & (v1914 == 0u))) {
															v1887 = v1912;
															v1888 = v1913;
															v1889 = v1914;
															v1890 = v1910;
															break;
														}
														else {
															v1885 = v1912;
															v1886 = v1910;
															continue;
														}
													}
													v1881 = v1890;
													v1882 = v1887;
													v1883 = v1888;
													v1884 = v1889;
												}
												var v1915 = v1875;
												if (v1883 & (v1884 != 0u)) {
													let v1916 = v1417 + (v1881 >> 3u) * 27u;
													var v1917 = 0u;
													var v1918 = v1875;
													var v1919 = bool();
													loop {
														let v1920 = v1917;
														let v1921 = v1918;
														let v1922 = v1916 + v1920 * 27u;
														let v1923 = colliders_[v1922 + 21u];
														let v1924 = colliders_[v1922 + 22u];
														let v1925 = (v1855 - bitcast<f32>(v1923.w));
														let v1926 = (v1856 - bitcast<f32>(v1924.x));
														let v1927 = (v1857 - bitcast<f32>(v1924.y));
														let v1928 = colliders_[v1922 + 19u];
														let v1929 = bitcast<f32>(v1928.z);
														let v1930 = bitcast<f32>(v1928.w);
														let v1931 = colliders_[v1922 + 20u];
														let v1932 = bitcast<f32>(v1931.x);
														let v1933 = (((v1925 * v1929) + (v1926 * v1930)) + (v1927 * v1932));
														let v1934 = bitcast<f32>(v1931.y);
														let v1935 = bitcast<f32>(v1931.z);
														let v1936 = bitcast<f32>(v1931.w);
														let v1937 = (((v1925 * v1934) + (v1926 * v1935)) + (v1927 * v1936));
														let v1938 = bitcast<f32>(v1923.x);
														let v1939 = bitcast<f32>(v1923.y);
														let v1940 = bitcast<f32>(v1923.z);
														let v1941 = (((v1925 * v1938) + (v1926 * v1939)) + (v1927 * v1940));
														let v1942 = colliders_[v1922 + 4u];
														var v1943 = f32();
														var v1944 = f32();
														var v1945 = f32();
														var v1946 = f32();
														var v1947 = true;
														if (v1942.x != 5u) {
															let v1948 = colliders_[v1922 + 4u];
															let v1949 = bitcast<f32>(v1948.y);
															let v1950 = bitcast<f32>(v1948.z);
															let v1951 = bitcast<f32>(v1948.w);
															var v1952 = f32();
															var v1953 = f32();
															var v1954 = f32();
															var v1955 = f32();
															var v1956 = false;
															var v1957 = true;
															if (i32(v1942.x) >= i32(2u)) {
																var v1958 = f32();
																var v1959 = f32();
																var v1960 = f32();
																var v1961 = f32();
																var v1962 = false;
																var v1963 = true;
																if (i32(v1942.x) >= i32(3u)) {
																	var v1964 = f32();
																	var v1965 = f32();
																	var v1966 = f32();
																	var v1967 = f32();
																	var v1968 = true;
																	if (v1942.x == 3u) {
																		let v1969 = (v1937 - min(max(v1937, (v1949 - v1950)), (v1950 - v1949)));
																		let v1970 = sqrt(((v1941 * v1941) + ((v1933 * v1933) + (v1969 * v1969))));
																		let v1971 = (v1970 > 1e-12f);
																		let v1972 = (1f / v1970);
																		v1964 = select(0f, (v1941 * v1972), v1971);
																		v1965 = select(1f, (v1969 * v1972), v1971);
																		v1966 = select(0f, (v1933 * v1972), v1971);
																		v1967 = (v1970 - v1949);
																		v1968 = false;
																	}
																	v1958 = v1964;
																	v1959 = v1965;
																	v1960 = v1966;
																	v1961 = v1967;
																	v1962 = v1968;
																	v1963 = false;
																}
																var v1973 = v1958;
																var v1974 = v1959;
																var v1975 = v1960;
																var v1976 = v1961;
																if v1963 {
																	let v1977 = sqrt(((v1933 * v1933) + (v1941 * v1941)));
																	var v1978 = 1f;
																	var v1979 = 0f;
																	if (v1977 > 1e-12f) {
																		v1978 = (v1933 / v1977);
																		v1979 = (v1941 / v1977);
																	}
																	let v1980 = select(1f, (-1f), (v1937 < 0f));
																	let v1981 = (abs(v1977) - v1949);
																	let v1982 = (abs(v1937) - v1950);
																	let v1983 = max(v1981, 0f);
																	let v1984 = max(v1982, 0f);
																	let v1985 = sqrt(((v1983 * v1983) + (v1984 * v1984)));
																	var v1986 = f32();
																	var v1987 = f32();
																	var v1988 = f32();
																	var v1989 = true;
																	if (!(v1985 > 1e-12f)) {
																		var v1990 = v1980;
																		var v1991 = 0f;
																		var v1992 = v1982;
																		if ((!(v1982 >= v1981)) | (!(v1982 >= (-1e+30f)))) {
																			let v1993 = (!(v1981 >= (-1e+30f)));
																			v1990 = 0f;
																			v1991 = select(1f, 0f, v1993);
																			v1992 = select(v1981, (-1e+30f), v1993);
																		}
																		v1986 = v1990;
																		v1987 = v1991;
																		v1988 = v1992;
																		v1989 = false;
																	}
																	var v1994 = v1988;
																	var v1995 = v1987;
																	var v1996 = v1986;
																	if v1989 {
																		let v1997 = (1f / v1985);
																		v1994 = v1985;
																		v1995 = (v1983 * v1997);
																		v1996 = ((v1980 * v1984) * v1997);
																	}
																	v1973 = ((v1979 * v1995) + 0f);
																	v1974 = ((v1995 * 0f) + v1996);
																	v1975 = ((v1978 * v1995) + 0f);
																	v1976 = v1994;
																}
																v1952 = v1973;
																v1953 = v1974;
																v1954 = v1975;
																v1955 = v1976;
																v1956 = v1962;
																v1957 = false;
															}
															var v1998 = v1952;
															var v1999 = v1953;
															var v2000 = v1954;
															var v2001 = v1955;
															var v2002 = false;
															var v2003 = v1956;
															if v1957 {
																var v2004 = f32();
																var v2005 = f32();
																var v2006 = f32();
																var v2007 = f32();
																var v2008 = true;
																if (i32(v1942.x) >= i32(1u)) {
																	let v2009 = select(1f, (-1f), (v1933 < 0f));
																	let v2010 = select(1f, (-1f), (v1937 < 0f));
																	let v2011 = select(1f, (-1f), (v1941 < 0f));
																	let v2012 = (abs(v1933) - v1949);
																	let v2013 = (abs(v1937) - v1950);
																	let v2014 = (abs(v1941) - v1951);
																	let v2015 = max(v2012, 0f);
																	let v2016 = max(v2013, 0f);
																	let v2017 = max(v2014, 0f);
																	let v2018 = sqrt((((v2015 * v2015) + (v2016 * v2016)) + (v2017 * v2017)));
																	var v2019 = f32();
																	var v2020 = f32();
																	var v2021 = f32();
																	var v2022 = f32();
																	var v2023 = true;
																	if (!(v2018 > 1e-12f)) {
																		var v2024 = 0f;
																		var v2025 = v2010;
																		var v2026 = 0f;
																		var v2027 = v2013;
																		if select((!(v2013 >= v2014)), true, (!(v2013 >= v2012))) {
																			let v2028 = (!(v2012 >= v2014));
																			v2024 = select(0f, v2011, v2028);
																			v2025 = 0f;
																			v2026 = select(v2009, 0f, v2028);
																			v2027 = select(v2012, v2014, v2028);
																		}
																		v2019 = v2024;
																		v2020 = v2025;
																		v2021 = v2026;
																		v2022 = v2027;
																		v2023 = false;
																	}
																	var v2029 = v2019;
																	var v2030 = v2020;
																	var v2031 = v2021;
																	var v2032 = v2022;
																	if v2023 {
																		let v2033 = (1f / v2018);
																		v2029 = ((v2011 * v2017) * v2033);
																		v2030 = ((v2010 * v2016) * v2033);
																		v2031 = ((v2009 * v2015) * v2033);
																		v2032 = v2018;
																	}
																	v2004 = v2029;
																	v2005 = v2030;
																	v2006 = v2031;
																	v2007 = v2032;
																	v2008 = false;
																}
																var v2034 = false;
																var v2035 = v1956;
																if v2008 {
																	v2034 = true;
																	v2035 = (v1942.x != 0u);
																}
																v1998 = v2004;
																v1999 = v2005;
																v2000 = v2006;
																v2001 = v2007;
																v2002 = v2034;
																v2003 = v2035;
															}
															var v2036 = v1998;
															var v2037 = v1999;
															var v2038 = v2000;
															var v2039 = v2001;
															var v2040 = v2002;
															if v2003 {
																v2036 = v1951;
																v2037 = v1950;
																v2038 = v1949;
																v2039 = (((v1933 * v1949) + (v1937 * v1950)) + (v1941 * v1951));
																v2040 = false;
															}
															var v2041 = v2036;
															var v2042 = v2037;
															var v2043 = v2038;
															var v2044 = v2039;
															if v2040 {
																let v2045 = sqrt((((v1933 * v1933) + (v1937 * v1937)) + (v1941 * v1941)));
																let v2046 = (v2045 > 1e-12f);
																let v2047 = (1f / v2045);
																v2041 = select(0f, (v1941 * v2047), v2046);
																v2042 = select(1f, (v1937 * v2047), v2046);
																v2043 = select(0f, (v1933 * v2047), v2046);
																v2044 = (v2045 - v1949);
															}
															v1943 = v2041;
															v1944 = v2042;
															v1945 = v2043;
															v1946 = v2044;
															v1947 = false;
														}
														var v2048 = v1943;
														var v2049 = v1944;
														var v2050 = v1945;
														var v2051 = v1946;
														if v1947 {
															let v2052 = colliders_[v1922 + 5u];
															let v2053 = bitcast<f32>(v2052.x);
															let v2054 = bitcast<f32>(v2052.y);
															let v2055 = bitcast<f32>(v2052.z);
															let v2056 = bitcast<f32>(v2052.w);
															let v2057 = colliders_[v1922 + 6u];
															let v2058 = bitcast<f32>(v2057.x);
															let v2059 = bitcast<f32>(v2057.y);
															let v2060 = bitcast<f32>(v2057.z);
															let v2061 = bitcast<f32>(v2057.w);
															let v2062 = colliders_[v1922 + 7u];
															let v2063 = bitcast<f32>(v2062.x);
															let v2064 = colliders_[v1922 + 9u];
															let v2065 = bitcast<f32>(v2064.z);
															let v2066 = bitcast<f32>(v2064.w);
															let v2067 = colliders_[v1922 + 10u];
															let v2068 = bitcast<f32>(v2067.x);
															let v2069 = colliders_[v1922 + 8u];
															let v2070 = colliders_[v1922 + 2u];
															let v2071 = select(0f, (bitcast<f32>(v2070.w) + 0f), (bitcast<f32>(v2070.z) > 0f));
															let v2072 = ((v1941 * bitcast<f32>(v2069.w)) + ((v1937 * bitcast<f32>(v2069.x)) + (v1933 * bitcast<f32>(v2062.y))));
															let v2073 = ((v1941 * bitcast<f32>(v2064.x)) + ((v1937 * bitcast<f32>(v2069.y)) + (v1933 * bitcast<f32>(v2062.z))));
															let v2074 = ((v1941 * bitcast<f32>(v2064.y)) + ((v1937 * bitcast<f32>(v2069.z)) + (v1933 * bitcast<f32>(v2062.w))));
															let v2075 = colliders_[v1922 + 3u];
															let v2076 = colliders_[v1922];
															let v2077 = v2076.x + (v2075.x * u32(min(max((bitcast<f32>(v2075.y) * v2071), 0f), 7f))) * 2u;
															let v2078 = pool_[v2077];
															let v2079 = pool_[v2077 + 1u];
															let v2080 = (v2065 * max(max((bitcast<f32>(v2078.x) - v2072), ((v2072 - bitcast<f32>(v2079.x)) + 0f)), 0f));
															let v2081 = (v2066 * max(max((bitcast<f32>(v2078.y) - v2073), ((v2073 - bitcast<f32>(v2079.y)) + 0f)), 0f));
															let v2082 = (v2068 * max(max((bitcast<f32>(v2078.z) - v2074), ((v2074 - bitcast<f32>(v2079.z)) + 0f)), 0f));
															let v2083 = (!(v2071 == 0f));
															var v2084 = false;
															var v2085 = 0f;
															var v2086 = 0f;
															var v2087 = 0f;
															var v2088 = v1863;
															var v2089 = false;
															var v2090 = (((v2080 * v2080) + (v2081 * v2081)) + (v2082 * v2082));
															var v2091 = (v2079.w | (v2078.w << 3u));
															var v2092 = 3e+38f;
															var v2093 = 0u;
															var v2094 = bool();
															var v2095 = f32();
															var v2096 = f32();
															var v2097 = f32();
															var v2098 = f32();
															var v2099 = bool();
															var v2100 = f32();
															loop {
																let v2101 = v2084;
																let v2102 = v2085;
																let v2103 = v2086;
																let v2104 = v2087;
																let v2105 = v2088;
																let v2106 = v2089;
																let v2107 = v2090;
																let v2108 = v2091;
																let v2109 = v2092;
																let v2110 = v2093;
																let v2111 = (v2107 < v2105);
																let v2112 = (v2108 & 7u);
																var v2113 = v2107;
																var v2114 = v2108;
																var v2115 = v2109;
																var v2116 = v2110;
																var v2117 = v2111;
																var v2118 = v2112;
																if (v2111 & (v2112 == 0u)) {
																	var v2119 = v2110;
																	var v2120 = v2109;
																	var v2121 = v2108;
																	var v2122 = f32();
																	var v2123 = u32();
																	var v2124 = bool();
																	var v2125 = u32();
																	var v2126 = u32();
																	var v2127 = f32();
																	loop {
																		let v2128 = v2119;
																		let v2129 = v2120;
																		let v2130 = v2121;
																		let v2131 = v2077 + (v2130 >> 3u) * 2u;
																		let v2132 = pool_[v2131];
																		let v2133 = pool_[v2131 + 1u];
																		let v2134 = (v2133.w | (v2132.w << 3u));
																		let v2135 = (v2065 * max(max((bitcast<f32>(v2132.x) - v2072), ((v2072 - bitcast<f32>(v2133.x)) + 0f)), 0f));
																		let v2136 = (v2066 * max(max((bitcast<f32>(v2132.y) - v2073), ((v2073 - bitcast<f32>(v2133.y)) + 0f)), 0f));
																		let v2137 = (v2068 * max(max((bitcast<f32>(v2132.z) - v2074), ((v2074 - bitcast<f32>(v2133.z)) + 0f)), 0f));
																		let v2138 = (((v2135 * v2135) + (v2136 * v2136)) + (v2137 * v2137));
																		let v2139 = pool_[v2131 + 2u];
																		let v2140 = pool_[v2131 + 3u];
																		let v2141 = (v2140.w | (v2139.w << 3u));
																		let v2142 = (v2065 * max(max((bitcast<f32>(v2139.x) - v2072), ((v2072 - bitcast<f32>(v2140.x)) + 0f)), 0f));
																		let v2143 = (v2066 * max(max((bitcast<f32>(v2139.y) - v2073), ((v2073 - bitcast<f32>(v2140.y)) + 0f)), 0f));
																		let v2144 = (v2068 * max(max((bitcast<f32>(v2139.z) - v2074), ((v2074 - bitcast<f32>(v2140.z)) + 0f)), 0f));
																		let v2145 = (((v2142 * v2142) + (v2143 * v2143)) + (v2144 * v2144));
																		let v2146 = (v2138 <= v2145);
																		let v2147 = select(v2138, v2145, v2146);
																		let v2148 = select(v2141, v2134, v2146);
																		let v2149 = select(v2145, v2138, v2146);
																		var v2150 = f32();
																		var v2151 = true;
																		if (!(v2147 < v2105)) {
																			v2150 = min(v2147, v2129);
																			v2151 = false;
																		}
																		var v2152 = v2150;
																		var v2153 = v2128;
																		if v2151 {
																			stack[v2128 * 2u] = select(v2134, v2141, v2146);
																			stack[v2128 * 2u + 1u] = bitcast<u32>(v2147);
																			v2152 = v2129;
																			v2153 = (v2128 + 1u);
																		}
																		let v2154 = (v2149 < v2105);
																		let v2155 = (v2148 & 7u);
																		if (!(v2154 & (v2155 == 0u))) {
																			v2122 = v2152;
																			v2123 = v2153;
																			v2124 = v2154;
																			v2125 = v2155;
																			v2126 = v2148;
																			v2127 = v2149;
																			break;
																		}
																		else {
																			v2119 = v2153;
																			v2120 = v2152;
																			v2121 = v2148;
																			continue;
																		}
																	}
																	v2113 = v2127;
																	v2114 = v2126;
																	v2115 = v2122;
																	v2116 = v2123;
																	v2117 = v2124;
																	v2118 = v2125;
																}
																var v2156 = f32();
																var v2157 = true;
																if (!v2117) {
																	v2156 = min(v2113, v2115);
																	v2157 = false;
																}
																var v2158 = v2101;
																var v2159 = v2102;
																var v2160 = v2103;
																var v2161 = v2104;
																var v2162 = v2105;
																var v2163 = v2106;
																var v2164 = v2156;
																if v2157 {
																	var v2165 = v2106;
																	var v2166 = v2105;
																	var v2167 = v2104;
																	var v2168 = v2103;
																	var v2169 = v2102;
																	var v2170 = v2101;
																	if (v2118 != 0u) {
																		let v2171 = (v2114 >> 3u);
																		let v2172 = colliders_[v1922];
																		var v2173 = 0u;
																		var v2174 = v2105;
																		var v2175 = v2104;
																		var v2176 = v2103;
																		var v2177 = v2102;
																		var v2178 = v2101;
																		var v2179 = bool();
																		var v2180 = f32();
																		var v2181 = f32();
																		var v2182 = f32();
																		var v2183 = f32();
																		loop {
																			let v2184 = v2173;
																			let v2185 = v2174;
																			let v2186 = v2175;
																			let v2187 = v2176;
																			let v2188 = v2177;
																			let v2189 = v2178;
																			let v2190 = ((v2184 + v2171) * 3u);
																			let v2191 = v2172.z + v2190;
																			let v2192 = pool_[v2191];
																			let v2193 = bitcast<f32>(v2192.x);
																			let v2194 = bitcast<f32>(v2192.y);
																			let v2195 = bitcast<f32>(v2192.z);
																			let v2196 = pool_[v2191 + 1u];
																			let v2197 = bitcast<f32>(v2196.x);
																			let v2198 = bitcast<f32>(v2196.y);
																			let v2199 = bitcast<f32>(v2196.z);
																			let v2200 = pool_[v2191 + 2u];
																			let v2201 = bitcast<f32>(v2200.x);
																			let v2202 = bitcast<f32>(v2200.y);
																			let v2203 = bitcast<f32>(v2200.z);
																			var v2204 = v2193;
																			var v2205 = v2194;
																			var v2206 = v2195;
																			var v2207 = v2197;
																			var v2208 = v2198;
																			var v2209 = v2199;
																			var v2210 = v2201;
																			var v2211 = v2202;
																			var v2212 = v2203;
																			if v2083 {
																				let v2213 = colliders_[v1922 + 2u];
																				let v2214 = v2213.x + v2190;
																				let v2215 = pool_[v2214];
																				let v2216 = pool_[v2214 + 1u];
																				let v2217 = pool_[v2214 + 2u];
																				v2204 = (v2193 - (v2071 * bitcast<f32>(v2215.x)));
																				v2205 = (v2194 - (v2071 * bitcast<f32>(v2215.y)));
																				v2206 = (v2195 - (v2071 * bitcast<f32>(v2215.z)));
																				v2207 = (v2197 - (v2071 * bitcast<f32>(v2216.x)));
																				v2208 = (v2198 - (v2071 * bitcast<f32>(v2216.y)));
																				v2209 = (v2199 - (v2071 * bitcast<f32>(v2216.z)));
																				v2210 = (v2201 - (v2071 * bitcast<f32>(v2217.x)));
																				v2211 = (v2202 - (v2071 * bitcast<f32>(v2217.y)));
																				v2212 = (v2203 - (v2071 * bitcast<f32>(v2217.z)));
																			}
																			let v2218 = (v2204 - v2072);
																			let v2219 = (v2205 - v2073);
																			let v2220 = (v2206 - v2074);
																			let v2221 = (v2207 - v2072);
																			let v2222 = (v2208 - v2073);
																			let v2223 = (v2209 - v2074);
																			let v2224 = (v2210 - v2072);
																			let v2225 = (v2211 - v2073);
																			let v2226 = (v2212 - v2074);
																			let v2227 = (v2065 * max(max(min(min(v2218, v2221), v2224), (0f - max(max(v2218, v2221), v2224))), 0f));
																			let v2228 = (v2066 * max(max(min(min(v2219, v2222), v2225), (0f - max(max(v2219, v2222), v2225))), 0f));
																			let v2229 = (v2068 * max(max(min(min(v2220, v2223), v2226), (0f - max(max(v2220, v2223), v2226))), 0f));
																			var v2230 = v2189;
																			var v2231 = v2188;
																			var v2232 = v2187;
																			var v2233 = v2186;
																			var v2234 = v2185;
																			if (!((((v2227 * v2227) + (v2228 * v2228)) + (v2229 * v2229)) >= v2185)) {
																				let v2235 = (((v2053 * v2218) + (v2056 * v2219)) + (v2060 * v2220));
																				let v2236 = (((v2054 * v2218) + (v2058 * v2219)) + (v2061 * v2220));
																				let v2237 = (((v2055 * v2218) + (v2059 * v2219)) + (v2063 * v2220));
																				let v2238 = (((v2053 * v2221) + (v2056 * v2222)) + (v2060 * v2223));
																				let v2239 = (((v2054 * v2221) + (v2058 * v2222)) + (v2061 * v2223));
																				let v2240 = (((v2055 * v2221) + (v2059 * v2222)) + (v2063 * v2223));
																				let v2241 = (((v2053 * v2224) + (v2056 * v2225)) + (v2060 * v2226));
																				let v2242 = (((v2054 * v2224) + (v2058 * v2225)) + (v2061 * v2226));
																				let v2243 = (((v2055 * v2224) + (v2059 * v2225)) + (v2063 * v2226));
																				let v2244 = (v2238 - v2235);
																				let v2245 = (v2239 - v2236);
																				let v2246 = (v2240 - v2237);
																				let v2247 = (v2241 - v2238);
																				let v2248 = (v2242 - v2239);
																				let v2249 = (v2243 - v2240);
																				let v2250 = (v2235 - v2241);
																				let v2251 = (v2236 - v2242);
																				let v2252 = (v2237 - v2243);
																				let v2253 = ((v2245 * v2249) - (v2246 * v2248));
																				let v2254 = ((v2246 * v2247) - (v2244 * v2249));
																				let v2255 = ((v2244 * v2248) - (v2245 * v2247));
																				let v2256 = inverseSqrt((((v2255 * v2255) + ((v2253 * v2253) + (v2254 * v2254))) + 1e-30f));
																				let v2257 = (v2253 * v2256);
																				let v2258 = (v2254 * v2256);
																				let v2259 = (v2255 * v2256);
																				let v2260 = ((v2237 * v2259) + ((v2235 * v2257) + (v2236 * v2258)));
																				let v2261 = (-v2260);
																				var v2262 = v2185;
																				var v2263 = v2186;
																				var v2264 = v2187;
																				var v2265 = v2188;
																				var v2266 = v2189;
																				if (!((v2260 * v2260) >= v2185)) {
																					let v2267 = ((((((v2235 * v2245) - (v2236 * v2244)) * v2259) + ((((v2236 * v2246) - (v2237 * v2245)) * v2257) + (((v2237 * v2244) - (v2235 * v2246)) * v2258))) > 0f) & (((((v2238 * v2248) - (v2239 * v2247)) * v2259) + ((((v2239 * v2249) - (v2240 * v2248)) * v2257) + (((v2240 * v2247) - (v2238 * v2249)) * v2258))) > 0f));
																					let v2268 = ((((((v2241 * v2251) - (v2242 * v2250)) * v2259) + ((((v2242 * v2252) - (v2243 * v2251)) * v2257) + (((v2243 * v2250) - (v2241 * v2252)) * v2258))) > 0f) & v2267);
																					var v2269 = f32();
																					var v2270 = f32();
																					var v2271 = f32();
																					var v2272 = false;
																					var v2273 = true;
																					if (!v2268) {
																						let v2274 = min(max(((-((v2237 * v2246) + ((v2235 * v2244) + (v2236 * v2245)))) / (((v2246 * v2246) + ((v2244 * v2244) + (v2245 * v2245))) + 1e-36f)), 0f), 1f);
																						let v2275 = (v2235 + (v2244 * v2274));
																						let v2276 = (v2236 + (v2245 * v2274));
																						let v2277 = (v2237 + (v2246 * v2274));
																						let v2278 = min(max(((-((v2240 * v2249) + ((v2238 * v2247) + (v2239 * v2248)))) / (((v2249 * v2249) + ((v2247 * v2247) + (v2248 * v2248))) + 1e-36f)), 0f), 1f);
																						let v2279 = (v2238 + (v2247 * v2278));
																						let v2280 = (v2239 + (v2248 * v2278));
																						let v2281 = (v2240 + (v2249 * v2278));
																						let v2282 = (((v2277 * v2277) + ((v2275 * v2275) + (v2276 * v2276))) < ((v2281 * v2281) + ((v2279 * v2279) + (v2280 * v2280))));
																						let v2283 = select(v2279, v2275, v2282);
																						let v2284 = select(v2280, v2276, v2282);
																						let v2285 = select(v2281, v2277, v2282);
																						let v2286 = min(max(((-((v2243 * v2252) + ((v2241 * v2250) + (v2242 * v2251)))) / (((v2252 * v2252) + ((v2250 * v2250) + (v2251 * v2251))) + 1e-36f)), 0f), 1f);
																						let v2287 = (v2241 + (v2250 * v2286));
																						let v2288 = (v2242 + (v2251 * v2286));
																						let v2289 = (v2243 + (v2252 * v2286));
																						let v2290 = (((v2285 * v2285) + ((v2283 * v2283) + (v2284 * v2284))) < ((v2289 * v2289) + ((v2287 * v2287) + (v2288 * v2288))));
																						let v2291 = select(v2287, v2283, v2290);
																						let v2292 = select(v2288, v2284, v2290);
																						let v2293 = select(v2289, v2285, v2290);
																						v2269 = (-v2293);
																						v2270 = (-v2292);
																						v2271 = (-v2291);
																						v2272 = (((v2293 * v2293) + ((v2291 * v2291) + (v2292 * v2292))) < v2185);
																						v2273 = false;
																					}
																					var v2294 = v2269;
																					var v2295 = v2270;
																					var v2296 = v2271;
																					var v2297 = v2272;
																					if v2273 {
																						v2294 = (v2259 * v2261);
																						v2295 = (v2258 * v2261);
																						v2296 = (v2257 * v2261);
																						v2297 = true;
																					}
																					var v2298 = v2185;
																					var v2299 = v2186;
																					var v2300 = v2187;
																					var v2301 = v2188;
																					var v2302 = v2189;
																					if v2297 {
																						let v2303 = (((v2296 * v2296) + (v2295 * v2295)) + (v2294 * v2294));
																						let v2304 = (v2303 > 1e-24f);
																						v2298 = v2303;
																						v2299 = select(v2257, v2296, v2304);
																						v2300 = select(v2258, v2295, v2304);
																						v2301 = select(v2259, v2294, v2304);
																						v2302 = true;
																					}
																					v2262 = v2298;
																					v2263 = v2299;
																					v2264 = v2300;
																					v2265 = v2301;
																					v2266 = v2302;
																				}
																				v2230 = v2266;
																				v2231 = v2265;
																				v2232 = v2264;
																				v2233 = v2263;
																				v2234 = v2262;
																			}
																			let v2305 = (v2184 + 1u);
																			if (v2305 == v2118) {
																				v2179 = v2230;
																				v2180 = v2231;
																				v2181 = v2232;
																				v2182 = v2233;
																				v2183 = v2234;
																				break;
																			}
																			else {
																				v2173 = v2305;
																				v2174 = v2234;
																				v2175 = v2233;
																				v2176 = v2232;
																				v2177 = v2231;
																				v2178 = v2230;
																				continue;
																			}
																		}
																		v2165 = true;
																		v2166 = v2183;
																		v2167 = v2182;
																		v2168 = v2181;
																		v2169 = v2180;
																		v2170 = v2179;
																	}
																	v2158 = v2170;
																	v2159 = v2169;
																	v2160 = v2168;
																	v2161 = v2167;
																	v2162 = v2166;
																	v2163 = v2165;
																	v2164 = v2115;
																}
																var v2306 = u32();
																var v2307 = u32();
																var v2308 = f32();
																var v2309 = true;
																if (v2116 != 0u) {
																	let v2310 = (v2116 + 4294967295u);
																	let v2311 = stack[v2310 * 2u];
																	let v2312 = stack[v2310 * 2u + 1u];
																	v2306 = v2310;
																	v2307 = v2311;
																	v2308 = bitcast<f32>(v2312);
																	v2309 = false;
																}
																if v2309 {
																	v2094 = v2158;
																	v2095 = v2159;
																	v2096 = v2160;
																	v2097 = v2161;
																	v2098 = v2162;
																	v2099 = v2163;
																	v2100 = v2164;
																	break;
																}
																else {
																	v2084 = v2158;
																	v2085 = v2159;
																	v2086 = v2160;
																	v2087 = v2161;
																	v2088 = v2162;
																	v2089 = v2163;
																	v2090 = v2308;
																	v2091 = v2307;
																	v2092 = v2164;
																	v2093 = v2306;
																	continue;
																}
															}
															let v2313 = inverseSqrt((((v2095 * v2095) + ((v2096 * v2096) + (v2097 * v2097))) + 1e-30f));
															v2048 = (v2095 * v2313);
															v2049 = (v2096 * v2313);
															v2050 = (v2097 * v2313);
															v2051 = select(select(max(sqrt(v2100), v1858), v1858, v2099), sqrt(v2098), v2094);
														}
														var v2314 = v1921;
														if (!(v2051 >= v1858)) {
															let v2315 = ((v1853 * (((v1932 * v2050) + (v1936 * v2049)) + (v1940 * v2048))) + ((v1851 * (((v1929 * v2050) + (v1934 * v2049)) + (v1938 * v2048))) + (v1852 * (((v1930 * v2050) + (v1935 * v2049)) + (v1939 * v2048)))));
															v2314 = (v1921 | ((v2051 + v2315) < v1418));
														}
														let v2316 = (v1920 + 1u);
														if (v2316 == v1884) {
															v1919 = v2314;
															break;
														}
														else {
															v1917 = v2316;
															v1918 = v2314;
															continue;
														}
													}
													v1915 = v1919;
												}
												var v2317 = u32();
												var v2318 = u32();
												var v2319 = f32();
												var v2320 = true;
												if (v1882 != 0u) {
													let v2321 = (v1882 + 4294967295u);
													let v2322 = stack[v2321 * 2u + 64u];
													let v2323 = stack[v2321 * 2u + 65u];
													v2317 = v2321;
													v2318 = v2322;
													v2319 = bitcast<f32>(v2323);
													v2320 = false;
												}
												if v2320 {
													v1874 = v1915;
													break;
												}
												else {
													v1870 = v1915;
													v1871 = v2319;
													v1872 = v2318;
													v1873 = v2317;
													continue;
												}
											}
											v1864 = v1874;
										}
										v1859 = v1864;
									}
									v1854 = v1859;
								}
								var v2324 = v1468;
								var v2325 = v1468;
								var v2326 = 1u;
								var v2327 = false;
								if v1854 {
									var v2328 = v1468;
									var v2329 = 2u;
									var v2330 = false;
									if (!select((v1468 == 1f), true, ((v1583 - v1402) > v1470))) {
										v2328 = min((v1468 + (max((v1583 - v1419), v1419) / v1459)), 1f);
										v2329 = 0u;
										v2330 = true;
									}
									v2324 = v1467;
									v2325 = v2328;
									v2326 = v2329;
									v2327 = v2330;
								}
								v1846 = v2327;
								v1847 = v2326;
								v1848 = v2325;
								v1849 = v2324;
							}
							var v2331 = u32();
							var v2332 = v1847;
							var v2333 = true;
							if v1846 {
								let v2334 = (v1469 + 1u);
								v2331 = v2334;
								v2332 = 2u;
								v2333 = (v2334 == 48u);
							}
							if v2333 {
								v1465 = v2332;
								v1466 = v1849;
								break;
							}
							else {
								v1462 = v1849;
								v1463 = v1848;
								v1464 = v2331;
								continue;
							}
						}
						var v2335 = v1466;
						if (v1465 == 2u) {
							var v2336 = bool();
							var v2337 = true;
							if v1461 {
								let v2338 = drains_[v1425 + 4u];
								let v2339 = bitcast<f32>(v2338.y);
								let v2340 = bitcast<f32>(v2338.z);
								let v2341 = bitcast<f32>(v2338.w);
								var v2342 = f32();
								var v2343 = false;
								var v2344 = true;
								if (i32(v1460.x) >= i32(2u)) {
									var v2345 = f32();
									var v2346 = false;
									var v2347 = true;
									if (i32(v1460.x) >= i32(3u)) {
										var v2348 = f32();
										var v2349 = true;
										if (v1460.x == 3u) {
											let v2350 = (v1454 - min(max(v1454, (v2339 - v2340)), (v2340 - v2339)));
											v2348 = (sqrt(((v1455 * v1455) + ((v1453 * v1453) + (v2350 * v2350)))) - v2339);
											v2349 = false;
										}
										v2345 = v2348;
										v2346 = v2349;
										v2347 = false;
									}
									var v2351 = v2345;
									if v2347 {
										let v2352 = (abs(sqrt(((v1453 * v1453) + (v1455 * v1455)))) - v2339);
										let v2353 = (abs(v1454) - v2340);
										let v2354 = max(v2352, 0f);
										let v2355 = max(v2353, 0f);
										let v2356 = sqrt(((v2354 * v2354) + (v2355 * v2355)));
										var v2357 = v2356;
										if (!(v2356 > 1e-12f)) {
											v2357 = select(v2353, select((-1e+30f), v2352, (v2352 >= (-1e+30f))), ((!(v2353 >= v2352)) | (!(v2353 >= (-1e+30f)))));
										}
										v2351 = v2357;
									}
									v2342 = v2351;
									v2343 = v2346;
									v2344 = false;
								}
								var v2358 = v2342;
								var v2359 = false;
								var v2360 = v2343;
								if v2344 {
									var v2361 = f32();
									var v2362 = true;
									if (i32(v1460.x) >= i32(1u)) {
										let v2363 = (abs(v1453) - v2339);
										let v2364 = (abs(v1454) - v2340);
										let v2365 = (abs(v1455) - v2341);
										let v2366 = max(v2363, 0f);
										let v2367 = max(v2364, 0f);
										let v2368 = max(v2365, 0f);
										let v2369 = sqrt((((v2366 * v2366) + (v2367 * v2367)) + (v2368 * v2368)));
										var v2370 = v2369;
										if (!(v2369 > 1e-12f)) {
											v2370 = select(v2364, select(v2365, v2363, (v2363 >= v2365)), select((!(v2364 >= v2365)), true, (!(v2364 >= v2363))));
										}
										v2361 = v2370;
										v2362 = false;
									}
									var v2371 = false;
									var v2372 = v2343;
									if v2362 {
										v2371 = true;
										v2372 = (v1460.x != 0u);
									}
									v2358 = v2361;
									v2359 = v2371;
									v2360 = v2372;
								}
								var v2373 = v2358;
								var v2374 = v2359;
								if v2360 {
									v2373 = (((v1453 * v2339) + (v1454 * v2340)) + (v1455 * v2341));
									v2374 = false;
								}
								var v2375 = v2373;
								if v2374 {
									v2375 = (sqrt((((v1453 * v1453) + (v1454 * v1454)) + (v1455 * v1455))) - v2339);
								}
								v2336 = (v2375 <= 0f);
								v2337 = false;
							}
							var v2376 = v2336;
							if v2337 {
								let v2377 = drains_[v1425 + 7u];
								let v2378 = drains_[v1425 + 8u];
								let v2379 = drains_[v1425 + 9u];
								let v2380 = (((v1453 * bitcast<f32>(v2377.y)) + (v1454 * bitcast<f32>(v2378.x))) + (v1455 * bitcast<f32>(v2378.w)));
								let v2381 = (((v1453 * bitcast<f32>(v2377.z)) + (v1454 * bitcast<f32>(v2378.y))) + (v1455 * bitcast<f32>(v2379.x)));
								let v2382 = (((v1453 * bitcast<f32>(v2377.w)) + (v1454 * bitcast<f32>(v2378.z))) + (v1455 * bitcast<f32>(v2379.y)));
								let v2383 = drains_[v1425];
								let v2384 = drains_[v1425 + 10u];
								var v2385 = false;
								if (v2384.y != 0u) {
									let v2386 = pool_[v2383.x];
									let v2387 = pool_[v2383.x + 1u];
									let v2388 = max(max((bitcast<f32>(v2386.z) - v2382), (v2382 - bitcast<f32>(v2387.z))), 0f);
									let v2389 = max(max((bitcast<f32>(v2386.y) - v2381), (v2381 - bitcast<f32>(v2387.y))), 0f);
									let v2390 = max(max((bitcast<f32>(v2386.x) - v2380), (v2380 - bitcast<f32>(v2387.x))), 0f);
									var v2391 = false;
									if (!(((v2388 * v2388) + ((v2389 * v2389) + (v2390 * v2390))) > 0f)) {
										let v2392 = drains_[v1425 + 1u];
										var v2393 = bool();
										var v2394 = true;
										if (v2392.z != 0u) {
											stack[0u] = 0u;
											var v2395 = 1u;
											var v2396 = 0f;
											var v2397 = f32();
											loop {
												let v2398 = v2395;
												let v2399 = v2396;
												let v2400 = (v2398 + 4294967295u);
												let v2401 = stack[v2400];
												let v2402 = v2392.z + v2401 * 2u;
												let v2403 = pool_[v2402];
												let v2404 = (bitcast<f32>(v2403.x) - v2380);
												let v2405 = (bitcast<f32>(v2403.y) - v2381);
												let v2406 = (bitcast<f32>(v2403.z) - v2382);
												let v2407 = (((v2404 * v2404) + (v2405 * v2405)) + (v2406 * v2406));
												var v2408 = u32();
												var v2409 = f32();
												var v2410 = true;
												if (!(v2407 > bitcast<f32>(v2403.w))) {
													let v2411 = v2383.x + v2401 * 2u;
													let v2412 = pool_[v2411];
													let v2413 = pool_[v2411 + 1u];
													var v2414 = v2400;
													if (v2413.w == 0u) {
														stack[v2400] = v2412.w;
														stack[v2398] = (v2412.w + 1u);
														v2414 = (v2398 + 1u);
													}
													let v2415 = (v2413.w + v2412.w);
													var v2416 = v2399;
													if (v2412.w < v2415) {
														let v2417 = drains_[v1425 + 2u];
														let v2418 = select(0f, (bitcast<f32>(v2417.w) + 0f), (bitcast<f32>(v2417.z) > 0f));
														let v2419 = drains_[v1425];
														let v2420 = (!(v2418 == 0f));
														var v2421 = v2399;
														var v2422 = v2412.w;
														var v2423 = f32();
														loop {
															let v2424 = v2421;
															let v2425 = v2422;
															let v2426 = (v2425 * 3u);
															let v2427 = v2419.z + v2426;
															let v2428 = pool_[v2427];
															let v2429 = bitcast<f32>(v2428.x);
															let v2430 = bitcast<f32>(v2428.y);
															let v2431 = bitcast<f32>(v2428.z);
															let v2432 = pool_[v2427 + 1u];
															let v2433 = bitcast<f32>(v2432.x);
															let v2434 = bitcast<f32>(v2432.y);
															let v2435 = bitcast<f32>(v2432.z);
															let v2436 = pool_[v2427 + 2u];
															let v2437 = bitcast<f32>(v2436.x);
															let v2438 = bitcast<f32>(v2436.y);
															let v2439 = bitcast<f32>(v2436.z);
															var v2440 = v2429;
															var v2441 = v2430;
															var v2442 = v2431;
															var v2443 = v2433;
															var v2444 = v2434;
															var v2445 = v2435;
															var v2446 = v2437;
															var v2447 = v2438;
															var v2448 = v2439;
															if v2420 {
																let v2449 = drains_[v1425 + 2u];
																let v2450 = v2449.x + v2426;
																let v2451 = pool_[v2450];
																let v2452 = pool_[v2450 + 1u];
																let v2453 = pool_[v2450 + 2u];
																v2440 = (v2429 - (v2418 * bitcast<f32>(v2451.x)));
																v2441 = (v2430 - (v2418 * bitcast<f32>(v2451.y)));
																v2442 = (v2431 - (v2418 * bitcast<f32>(v2451.z)));
																v2443 = (v2433 - (v2418 * bitcast<f32>(v2452.x)));
																v2444 = (v2434 - (v2418 * bitcast<f32>(v2452.y)));
																v2445 = (v2435 - (v2418 * bitcast<f32>(v2452.z)));
																v2446 = (v2437 - (v2418 * bitcast<f32>(v2453.x)));
																v2447 = (v2438 - (v2418 * bitcast<f32>(v2453.y)));
																v2448 = (v2439 - (v2418 * bitcast<f32>(v2453.z)));
															}
															let v2454 = (v2440 - v2380);
															let v2455 = (v2441 - v2381);
															let v2456 = (v2442 - v2382);
															let v2457 = inverseSqrt(((((v2454 * v2454) + (v2455 * v2455)) + (v2456 * v2456)) + 1e-30f));
															let v2458 = (v2454 * v2457);
															let v2459 = (v2455 * v2457);
															let v2460 = (v2456 * v2457);
															let v2461 = (v2443 - v2380);
															let v2462 = (v2444 - v2381);
															let v2463 = (v2445 - v2382);
															let v2464 = inverseSqrt(((((v2461 * v2461) + (v2462 * v2462)) + (v2463 * v2463)) + 1e-30f));
															let v2465 = (v2461 * v2464);
															let v2466 = (v2462 * v2464);
															let v2467 = (v2463 * v2464);
															let v2468 = (v2446 - v2380);
															let v2469 = (v2447 - v2381);
															let v2470 = (v2448 - v2382);
															let v2471 = inverseSqrt(((((v2468 * v2468) + (v2469 * v2469)) + (v2470 * v2470)) + 1e-30f));
															let v2472 = (v2468 * v2471);
															let v2473 = (v2469 * v2471);
															let v2474 = (v2470 * v2471);
															let v2475 = ((v2460 * ((v2465 * v2473) - (v2466 * v2472))) + ((v2458 * ((v2466 * v2474) - (v2467 * v2473))) + (v2459 * ((v2467 * v2472) - (v2465 * v2474)))));
															let v2476 = (((v2460 * v2474) + ((v2458 * v2472) + (v2459 * v2473))) + ((((v2460 * v2467) + ((v2458 * v2465) + (v2459 * v2466))) + 1f) + ((v2467 * v2474) + ((v2465 * v2472) + (v2466 * v2473)))));
															var v2477 = 0f;
															if (!((v2475 == 0f) & (v2476 >= 0f))) {
																v2477 = (atan2(v2475, v2476) * 2f);
															}
															let v2478 = (v2424 + v2477);
															let v2479 = (v2425 + 1u);
															if (v2479 == v2415) {
																v2423 = v2478;
																break;
															}
															else {
																v2421 = v2478;
																v2422 = v2479;
																continue;
															}
														}
														v2416 = v2423;
													}
													v2408 = v2414;
													v2409 = v2416;
													v2410 = false;
												}
												var v2480 = v2409;
												var v2481 = v2408;
												if v2410 {
													let v2482 = pool_[v2402 + 1u];
													let v2483 = inverseSqrt((v2407 + 1e-30f));
													v2480 = (v2399 + (((bitcast<f32>(v2482.z) * (v2406 * v2483)) + ((bitcast<f32>(v2482.x) * (v2404 * v2483)) + (bitcast<f32>(v2482.y) * (v2405 * v2483)))) / v2407));
													v2481 = v2400;
												}
												if (v2481 == 0u) {
													v2397 = v2480;
													break;
												}
												else {
													v2395 = v2481;
													v2396 = v2480;
													continue;
												}
											}
											v2393 = (((v2397 * 0.07957747f) * f32(i32(v2384.y))) > 0.5f);
											v2394 = false;
										}
										var v2484 = v2393;
										if v2394 {
											let v2485 = drains_[v1425 + 2u];
											let v2486 = select(0f, (bitcast<f32>(v2485.w) + 0f), (bitcast<f32>(v2485.z) > 0f));
											let v2487 = inverseSqrt(1.0927265f);
											let v2488 = (v2487 * 0.1373f);
											let v2489 = (v2487 * 0.2718f);
											let v2490 = (abs(v2489) < 0.7f);
											let v2491 = select(1f, 0f, v2490);
											let v2492 = select(0f, 1f, v2490);
											let v2493 = ((v2487 * v2492) - (v2489 * 0f));
											let v2494 = ((v2489 * v2491) - (v2488 * v2492));
											let v2495 = ((v2488 * 0f) - (v2487 * v2491));
											let v2496 = inverseSqrt((((v2495 * v2495) + ((v2493 * v2493) + (v2494 * v2494))) + 1e-30f));
											let v2497 = (v2496 * v2493);
											let v2498 = (v2496 * v2494);
											let v2499 = (v2496 * v2495);
											let v2500 = ((v2489 * v2498) - (v2487 * v2499));
											let v2501 = ((v2488 * v2499) - (v2489 * v2497));
											let v2502 = ((v2487 * v2497) - (v2488 * v2498));
											let v2503 = drains_[v1425 + 3u];
											let v2504 = v2383.x + (v2503.x * u32(min(max((v2486 * bitcast<f32>(v2503.y)), 0f), 7f))) * 2u;
											let v2505 = pool_[v2504];
											let v2506 = pool_[v2504 + 1u];
											let v2507 = (bitcast<f32>(v2505.y) - v2381);
											let v2508 = (bitcast<f32>(v2506.y) - v2381);
											let v2509 = ((bitcast<f32>(v2505.x) - v2380) * 7.2833214f);
											let v2510 = ((bitcast<f32>(v2505.z) - v2382) * 3.6791756f);
											let v2511 = ((bitcast<f32>(v2506.x) - v2380) * 7.2833214f);
											let v2512 = ((bitcast<f32>(v2506.z) - v2382) * 3.6791756f);
											let v2513 = max(max(min(v2509, v2511), min(v2507, v2508)), max(min(v2510, v2512), 0f));
											let v2514 = (!(v2486 == 0f));
											var v2515 = 0u;
											var v2516 = select(3e+38f, v2513, (v2513 <= (min(min(max(v2509, v2511), max(v2507, v2508)), max(v2510, v2512)) * 1.0001f)));
											var v2517 = (v2506.w | (v2505.w << 3u));
											var v2518 = 0u;
											var v2519 = u32();
											loop {
												let v2520 = v2515;
												let v2521 = v2516;
												let v2522 = v2517;
												let v2523 = v2518;
												let v2524 = (v2521 < 3e+38f);
												let v2525 = (v2522 & 7u);
												var v2526 = v2522;
												var v2527 = v2523;
												var v2528 = v2524;
												var v2529 = v2525;
												if (v2524 & (v2525 == 0u)) {
													var v2530 = v2523;
													var v2531 = v2522;
													var v2532 = u32();
													var v2533 = bool();
													var v2534 = u32();
													var v2535 = u32();
													loop {
														let v2536 = v2530;
														let v2537 = v2531;
														let v2538 = v2504 + (v2537 >> 3u) * 2u;
														let v2539 = pool_[v2538];
														let v2540 = pool_[v2538 + 1u];
														let v2541 = (v2540.w | (v2539.w << 3u));
														let v2542 = (bitcast<f32>(v2539.y) - v2381);
														let v2543 = (bitcast<f32>(v2540.y) - v2381);
														let v2544 = ((bitcast<f32>(v2539.x) - v2380) * 7.2833214f);
														let v2545 = ((bitcast<f32>(v2539.z) - v2382) * 3.6791756f);
														let v2546 = ((bitcast<f32>(v2540.x) - v2380) * 7.2833214f);
														let v2547 = ((bitcast<f32>(v2540.z) - v2382) * 3.6791756f);
														let v2548 = max(max(min(v2544, v2546), min(v2542, v2543)), max(min(v2545, v2547), 0f));
														let v2549 = select(3e+38f, v2548, (v2548 <= (min(min(max(v2544, v2546), max(v2542, v2543)), max(v2545, v2547)) * 1.0001f)));
														let v2550 = pool_[v2538 + 2u];
														let v2551 = pool_[v2538 + 3u];
														let v2552 = (v2551.w | (v2550.w << 3u));
														let v2553 = (bitcast<f32>(v2550.y) - v2381);
														let v2554 = (bitcast<f32>(v2551.y) - v2381);
														let v2555 = ((bitcast<f32>(v2550.x) - v2380) * 7.2833214f);
														let v2556 = ((bitcast<f32>(v2550.z) - v2382) * 3.6791756f);
														let v2557 = ((bitcast<f32>(v2551.x) - v2380) * 7.2833214f);
														let v2558 = ((bitcast<f32>(v2551.z) - v2382) * 3.6791756f);
														let v2559 = max(max(min(v2555, v2557), min(v2553, v2554)), max(min(v2556, v2558), 0f));
														let v2560 = select(3e+38f, v2559, (v2559 <= (min(min(max(v2555, v2557), max(v2553, v2554)), max(v2556, v2558)) * 1.0001f)));
														let v2561 = (v2549 <= v2560);
														let v2562 = select(v2549, v2560, v2561);
														let v2563 = select(v2552, v2541, v2561);
														let v2564 = select(v2560, v2549, v2561);
														var v2565 = v2536;
														if (v2562 < 3e+38f) {
															stack[v2536 * 2u] = select(v2541, v2552, v2561);
															stack[v2536 * 2u + 1u] = bitcast<u32>(v2562);
															v2565 = (v2536 + 1u);
														}
														let v2566 = (v2564 < 3e+38f);
														let v2567 = (v2563 & 7u);
														if (!(v2566 & (v2567 == 0u))) {
															v2532 = v2565;
															v2533 = v2566;
															v2534 = v2567;
															v2535 = v2563;
															break;
														}
														else {
															v2530 = v2565;
															v2531 = v2563;
															continue;
														}
													}
													v2526 = v2535;
													v2527 = v2532;
													v2528 = v2533;
													v2529 = v2534;
												}
												var v2568 = v2520;
												if (v2528 & (v2529 != 0u)) {
													let v2569 = (v2526 >> 3u);
													let v2570 = drains_[v1425];
													var v2571 = 0u;
													var v2572 = v2520;
													var v2573 = u32();
													loop {
														let v2574 = v2571;
														let v2575 = v2572;
														let v2576 = ((v2574 + v2569) * 3u);
														let v2577 = v2570.z + v2576;
														let v2578 = pool_[v2577];
														let v2579 = bitcast<f32>(v2578.x);
														let v2580 = bitcast<f32>(v2578.y);
														let v2581 = bitcast<f32>(v2578.z);
														let v2582 = pool_[v2577 + 1u];
														let v2583 = bitcast<f32>(v2582.x);
														let v2584 = bitcast<f32>(v2582.y);
														let v2585 = bitcast<f32>(v2582.z);
														let v2586 = pool_[v2577 + 2u];
														let v2587 = bitcast<f32>(v2586.x);
														let v2588 = bitcast<f32>(v2586.y);
														let v2589 = bitcast<f32>(v2586.z);
														var v2590 = v2579;
														var v2591 = v2580;
														var v2592 = v2581;
														var v2593 = v2583;
														var v2594 = v2584;
														var v2595 = v2585;
														var v2596 = v2587;
														var v2597 = v2588;
														var v2598 = v2589;
														if v2514 {
															let v2599 = drains_[v1425 + 2u];
															let v2600 = v2599.x + v2576;
															let v2601 = pool_[v2600];
															let v2602 = pool_[v2600 + 1u];
															let v2603 = pool_[v2600 + 2u];
															v2590 = (v2579 - (v2486 * bitcast<f32>(v2601.x)));
															v2591 = (v2580 - (v2486 * bitcast<f32>(v2601.y)));
															v2592 = (v2581 - (v2486 * bitcast<f32>(v2601.z)));
															v2593 = (v2583 - (v2486 * bitcast<f32>(v2602.x)));
															v2594 = (v2584 - (v2486 * bitcast<f32>(v2602.y)));
															v2595 = (v2585 - (v2486 * bitcast<f32>(v2602.z)));
															v2596 = (v2587 - (v2486 * bitcast<f32>(v2603.x)));
															v2597 = (v2588 - (v2486 * bitcast<f32>(v2603.y)));
															v2598 = (v2589 - (v2486 * bitcast<f32>(v2603.z)));
														}
														let v2604 = (v2590 - v2380);
														let v2605 = (v2591 - v2381);
														let v2606 = (v2592 - v2382);
														let v2607 = (((v2497 * v2604) + (v2498 * v2605)) + (v2499 * v2606));
														let v2608 = (((v2488 * v2604) + (v2487 * v2605)) + (v2489 * v2606));
														let v2609 = (((v2500 * v2604) + (v2501 * v2605)) + (v2502 * v2606));
														let v2610 = (v2593 - v2380);
														let v2611 = (v2594 - v2381);
														let v2612 = (v2595 - v2382);
														let v2613 = (((v2497 * v2610) + (v2498 * v2611)) + (v2499 * v2612));
														let v2614 = (((v2488 * v2610) + (v2487 * v2611)) + (v2489 * v2612));
														let v2615 = (((v2500 * v2610) + (v2501 * v2611)) + (v2502 * v2612));
														let v2616 = (v2596 - v2380);
														let v2617 = (v2597 - v2381);
														let v2618 = (v2598 - v2382);
														let v2619 = (((v2497 * v2616) + (v2498 * v2617)) + (v2499 * v2618));
														let v2620 = (((v2488 * v2616) + (v2487 * v2617)) + (v2489 * v2618));
														let v2621 = (((v2500 * v2616) + (v2501 * v2617)) + (v2502 * v2618));
														var v2622 = true;
														if (!(v2607 > v2613)) {
															v2622 = ((v2607 == v2613) & (v2609 > v2615));
														}
														let v2623 = (v2622 != ((select(v2609, v2615, v2622) * select(v2613, v2607, v2622)) > (select(v2607, v2613, v2622) * select(v2615, v2609, v2622))));
														var v2624 = true;
														if (!(v2613 > v2619)) {
															v2624 = ((v2613 == v2619) & (v2615 > v2621));
														}
														var v2625 = v2575;
														if (!(v2623 != (v2624 != ((select(v2615, v2621, v2624) * select(v2619, v2613, v2624)) > (select(v2613, v2619, v2624) * select(v2621, v2615, v2624)))))) {
															var v2626 = true;
															if (!(v2619 > v2607)) {
																v2626 = ((v2619 == v2607) & (v2621 > v2609));
															}
															var v2627 = v2575;
															if (!(v2623 != (v2626 != ((select(v2621, v2609, v2626) * select(v2607, v2619, v2626)) > (select(v2619, v2607, v2626) * select(v2609, v2621, v2626)))))) {
																let v2628 = (v2613 - v2607);
																let v2629 = (v2614 - v2608);
																let v2630 = (v2615 - v2609);
																let v2631 = (v2619 - v2607);
																let v2632 = (v2620 - v2608);
																let v2633 = (v2621 - v2609);
																let v2634 = ((!(((v2609 * ((v2628 * v2632) - (v2629 * v2631))) + ((v2607 * ((v2629 * v2633) - (v2630 * v2632))) + (v2608 * ((v2630 * v2631) - (v2628 * v2633))))) > 0f)) != v2623);
																v2627 = (select(0u, select(4294967295u, 1u, v2623), v2634) + v2575);
															}
															v2625 = v2627;
														}
														let v2635 = (v2574 + 1u);
														if (v2635 == v2529) {
															v2573 = v2625;
															break;
														}
														else {
															v2571 = v2635;
															v2572 = v2625;
															continue;
														}
													}
													v2568 = v2573;
												}
												var v2636 = u32();
												var v2637 = u32();
												var v2638 = f32();
												var v2639 = true;
												if (v2527 != 0u) {
													let v2640 = (v2527 + 4294967295u);
													let v2641 = stack[v2640 * 2u];
													let v2642 = stack[v2640 * 2u + 1u];
													v2636 = v2640;
													v2637 = v2641;
													v2638 = bitcast<f32>(v2642);
													v2639 = false;
												}
												if v2639 {
													v2519 = v2568;
													break;
												}
												else {
													v2515 = v2568;
													v2516 = v2638;
													v2517 = v2637;
													v2518 = v2636;
													continue;
												}
											}
											v2484 = (i32((v2519 * v2384.y)) > i32(0u));
										}
										v2391 = v2484;
									}
									v2385 = v2391;
								}
								v2376 = v2385;
							}
							v2335 = select(3e+38f, 1f, v2376);
						}
						v1427 = select(v1423, v2335, (v2335 < v1423));
					}
					let v2643 = (v1424 + 1u);
					if (v2643 == v1398) {
						v1422 = v1427;
						break;
					}
					else {
						v1420 = v1427;
						v1421 = v2643;
						continue;
					}
				}
				v1403 = v1422;
			}
			var v2644 = v1235;
			var v2645 = v1234;
			var v2646 = v1233;
			if (v1403 < 1f) {
				v2644 = (v193 + ((v1235 - v193) * v1403));
				v2645 = (v194 + ((v1234 - v194) * v1403));
				v2646 = (v195 + ((v1233 - v195) * v1403));
			}
			let v2647 = emissions_[v9 + 16u];
			let v2648 = vec2u(v2647.x, v2647.y);
			let v2649 = vec2u(v2648.y >> 0u, 0u).x;
			let v2650 = state_[v157];
			if (v6 < (signature_[21u].z - v2650.x)) {
				let v2651 = state_[v157];
				let v2652 = (v2651.y + v6);
				let v2653 = (v2650.x + v6);
				let v2654 = signature_[15u].z;
				if (signature_[15u].w != 0u) {
					let v2655 = v2654 + v2653;
					point_[v2655] = vec4u(bitcast<u32>(v2644), bitcast<u32>(v2645), bitcast<u32>(v2646), v2652);
				}
				let v2656 = signature_[16u].x;
				if (signature_[16u].y != 0u) {
					let v2657 = v2656 + v2653;
					motion_[v2657] = vec4u(bitcast<u32>(v1232), bitcast<u32>(v1231), bitcast<u32>(v1230), v2648.x);
				}
				let v2658 = signature_[18u].z;
				if (signature_[18u].w != 0u) {
					let v2659 = v2658 + v2653;
					previous_point_[v2659] = vec4u(bitcast<u32>(v193), bitcast<u32>(v194), bitcast<u32>(v195), v2652);
				}
				let v2660 = signature_[19u].x;
				if (signature_[19u].y != 0u) {
					let v2661 = v2660 * 2u + v2653;
					life_[v2661] = vec2u(bitcast<u32>(v24), v2649);
				}
			}
		}
	}
}

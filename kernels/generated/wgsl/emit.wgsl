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
			let v175 = bitcast<f32>(signature_[1u].z);
			let v176 = bitcast<f32>(signature_[1u].w);
			let v177 = bitcast<f32>(signature_[2u].x);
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
			if (signature_[8u].x != 0u) {
				let v203 = bitcast<f32>(signature_[6u].x);
				let v204 = bitcast<f32>(signature_[6u].y);
				let v205 = bitcast<f32>(signature_[6u].z);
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
					let v228 = bitcast<f32>(signature_[2u].y);
					let v229 = bitcast<f32>(signature_[2u].z);
					let v230 = bitcast<f32>(signature_[2u].w);
					let v231 = ((v221 * v230) - (v222 * v229));
					let v232 = ((v222 * v228) - (v220 * v230));
					let v233 = ((v220 * v229) - (v221 * v228));
					let v234 = bitcast<f32>(signature_[3u].x);
					let v235 = bitcast<f32>(signature_[3u].y);
					let v236 = bitcast<f32>(signature_[3u].z);
					let v237 = ((v221 * v236) - (v222 * v235));
					let v238 = ((v222 * v234) - (v220 * v236));
					let v239 = ((v220 * v235) - (v221 * v234));
					let v240 = bitcast<f32>(signature_[3u].w);
					let v241 = bitcast<f32>(signature_[4u].x);
					let v242 = bitcast<f32>(signature_[4u].y);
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
					v246 = bitcast<f32>(signature_[2u].w);
					v247 = bitcast<f32>(signature_[2u].z);
					v248 = bitcast<f32>(signature_[2u].y);
					v249 = bitcast<f32>(signature_[3u].x);
					v250 = bitcast<f32>(signature_[3u].y);
					v251 = bitcast<f32>(signature_[3u].z);
					v252 = bitcast<f32>(signature_[3u].w);
					v253 = bitcast<f32>(signature_[4u].x);
					v254 = bitcast<f32>(signature_[4u].y);
				}
				let v255 = bitcast<f32>(signature_[5u].y);
				let v256 = bitcast<f32>(signature_[5u].z);
				let v257 = bitcast<f32>(signature_[5u].w);
				let v258 = (bitcast<f32>(signature_[4u].z) - (v255 * 0f));
				let v259 = (bitcast<f32>(signature_[4u].w) - (v256 * 0f));
				let v260 = (bitcast<f32>(signature_[5u].x) - (v257 * 0f));
				let v261 = (v179 - v258);
				let v262 = (v180 - v259);
				let v263 = (v181 - v260);
				let v264 = (((v248 * v261) + (v247 * v262)) + (v246 * v263));
				let v265 = (((v249 * v261) + (v250 * v262)) + (v251 * v263));
				let v266 = (((v252 * v261) + (v253 * v262)) + (v254 * v263));
				let v267 = max((bitcast<f32>(signature_[6u].w) - v196), 0f);
				let v268 = max((bitcast<f32>(signature_[7u].x) - v196), 0f);
				let v269 = max((bitcast<f32>(signature_[7u].y) - v196), 0f);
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
			var v306 = v202;
			var v307 = v201;
			var v308 = v200;
			var v309 = 4294967295u;
			var v310 = 0f;
			var v311 = 0f;
			var v312 = 0f;
			if v305 {
				let v313 = max(max((bitcast<f32>(signature_[10u].x) - v302), ((v299 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v314 = max(max((bitcast<f32>(signature_[10u].y) - v303), ((v300 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v315 = max(max((bitcast<f32>(signature_[10u].z) - v304), ((v301 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v316 = (v294 * v294);
				var v317 = 0f;
				var v318 = 0f;
				var v319 = 0f;
				var v320 = 4294967295u;
				var v321 = v200;
				var v322 = v201;
				var v323 = v202;
				if (!((((v313 * v313) + (v314 * v314)) + (v315 * v315)) >= v316)) {
					let v324 = signature_[11u].z;
					let v325 = collider_bvh_[v324];
					let v326 = collider_bvh_[v324 + 1u];
					let v327 = max(max((bitcast<f32>(v325.x) - v302), ((v299 - bitcast<f32>(v326.x)) + 0f)), 0f);
					let v328 = max(max((bitcast<f32>(v325.y) - v303), ((v300 - bitcast<f32>(v326.y)) + 0f)), 0f);
					let v329 = max(max((bitcast<f32>(v325.z) - v304), ((v301 - bitcast<f32>(v326.z)) + 0f)), 0f);
					let v330 = signature_[12u].z;
					let v331 = (v294 * 2f);
					let v332 = (v294 * 0.99f);
					var v333 = v202;
					var v334 = v201;
					var v335 = v200;
					var v336 = 4294967295u;
					var v337 = 1f;
					var v338 = 0f;
					var v339 = 0f;
					var v340 = 0f;
					var v341 = (((v327 * v327) + (v328 * v328)) + (v329 * v329));
					var v342 = (v326.w | (v325.w << 3u));
					var v343 = 0u;
					var v344 = f32();
					var v345 = f32();
					var v346 = f32();
					var v347 = u32();
					var v348 = f32();
					var v349 = f32();
					var v350 = f32();
					loop {
						let v351 = v333;
						let v352 = v334;
						let v353 = v335;
						let v354 = v336;
						let v355 = v337;
						let v356 = v338;
						let v357 = v339;
						let v358 = v340;
						let v359 = v341;
						let v360 = v342;
						let v361 = v343;
						let v362 = (v359 < v316);
						let v363 = (v360 & 7u);
						var v364 = v360;
						var v365 = v361;
						var v366 = v362;
						var v367 = v363;
						if (v362 & (v363 == 0u)) {
							var v368 = v361;
							var v369 = v360;
							var v370 = u32();
							var v371 = bool();
							var v372 = u32();
							var v373 = u32();
							loop {
								let v374 = v368;
								let v375 = v369;
								let v376 = v324 + (v375 >> 3u) * 2u;
								let v377 = collider_bvh_[v376];
								let v378 = collider_bvh_[v376 + 1u];
								let v379 = (v378.w | (v377.w << 3u));
								let v380 = max(max((bitcast<f32>(v377.x) - v302), ((v299 - bitcast<f32>(v378.x)) + 0f)), 0f);
								let v381 = max(max((bitcast<f32>(v377.y) - v303), ((v300 - bitcast<f32>(v378.y)) + 0f)), 0f);
								let v382 = max(max((bitcast<f32>(v377.z) - v304), ((v301 - bitcast<f32>(v378.z)) + 0f)), 0f);
								let v383 = (((v380 * v380) + (v381 * v381)) + (v382 * v382));
								let v384 = collider_bvh_[v376 + 2u];
								let v385 = collider_bvh_[v376 + 3u];
								let v386 = (v385.w | (v384.w << 3u));
								let v387 = max(max((bitcast<f32>(v384.x) - v302), ((v299 - bitcast<f32>(v385.x)) + 0f)), 0f);
								let v388 = max(max((bitcast<f32>(v384.y) - v303), ((v300 - bitcast<f32>(v385.y)) + 0f)), 0f);
								let v389 = max(max((bitcast<f32>(v384.z) - v304), ((v301 - bitcast<f32>(v385.z)) + 0f)), 0f);
								let v390 = (((v387 * v387) + (v388 * v388)) + (v389 * v389));
								let v391 = (v383 <= v390);
								let v392 = select(v383, v390, v391);
								let v393 = select(v386, v379, v391);
								let v394 = select(v390, v383, v391);
								var v395 = v374;
								if (v392 < v316) {
									stack[v374 * 2u + 64u] = select(v379, v386, v391);
									stack[v374 * 2u + 65u] = bitcast<u32>(v392);
									v395 = (v374 + 1u);
								}
								let v396 = (v394 < v316);
								let v397 = (v393 & 7u);
								if (!(v396 & (v397 == 0u))) {
									v370 = v395;
									v371 = v396;
									v372 = v397;
									v373 = v393;
									break;
								}
								else {
									v368 = v395;
									v369 = v393;
									continue;
								}
							}
							v364 = v373;
							v365 = v370;
							v366 = v371;
							v367 = v372;
						}
						var v398 = v358;
						var v399 = v357;
						var v400 = v356;
						var v401 = v355;
						var v402 = v354;
						var v403 = v353;
						var v404 = v352;
						var v405 = v351;
						if (v366 & (v367 != 0u)) {
							let v406 = (v364 >> 3u);
							var v407 = 0u;
							var v408 = v358;
							var v409 = v357;
							var v410 = v356;
							var v411 = v355;
							var v412 = v354;
							var v413 = v353;
							var v414 = v352;
							var v415 = v351;
							var v416 = f32();
							var v417 = f32();
							var v418 = f32();
							var v419 = f32();
							var v420 = u32();
							var v421 = f32();
							var v422 = f32();
							var v423 = f32();
							loop {
								let v424 = v407;
								let v425 = v408;
								let v426 = v409;
								let v427 = v410;
								let v428 = v411;
								let v429 = v412;
								let v430 = v413;
								let v431 = v414;
								let v432 = v415;
								let v433 = (v424 + v406);
								let v434 = v330 + v433 * 25u;
								let v435 = colliders_[v434 + 2u];
								let v436 = (v435.x != 5u);
								var v437 = bool();
								var v438 = false;
								var v439 = true;
								if v436 {
									let v440 = colliders_[v434 + 19u];
									let v441 = colliders_[v434 + 20u];
									let v442 = (v193 - bitcast<f32>(v440.w));
									let v443 = (v194 - bitcast<f32>(v441.x));
									let v444 = (v195 - bitcast<f32>(v441.y));
									let v445 = colliders_[v434 + 17u];
									let v446 = colliders_[v434 + 18u];
									let v447 = (((v442 * bitcast<f32>(v445.z)) + (v443 * bitcast<f32>(v445.w))) + (v444 * bitcast<f32>(v446.x)));
									let v448 = (((v442 * bitcast<f32>(v446.y)) + (v443 * bitcast<f32>(v446.z))) + (v444 * bitcast<f32>(v446.w)));
									let v449 = (((v442 * bitcast<f32>(v440.x)) + (v443 * bitcast<f32>(v440.y))) + (v444 * bitcast<f32>(v440.z)));
									let v450 = colliders_[v434 + 2u];
									let v451 = bitcast<f32>(v450.y);
									let v452 = bitcast<f32>(v450.z);
									let v453 = bitcast<f32>(v450.w);
									var v454 = f32();
									var v455 = false;
									var v456 = true;
									if (i32(v435.x) >= i32(2u)) {
										var v457 = f32();
										var v458 = false;
										var v459 = true;
										if (i32(v435.x) >= i32(3u)) {
											var v460 = f32();
											var v461 = true;
											if (v435.x == 3u) {
												let v462 = (v448 - min(max(v448, (v451 - v452)), (v452 - v451)));
												v460 = (sqrt(((v449 * v449) + ((v447 * v447) + (v462 * v462)))) - v451);
												v461 = false;
											}
											v457 = v460;
											v458 = v461;
											v459 = false;
										}
										var v463 = v457;
										if v459 {
											let v464 = (abs(sqrt(((v447 * v447) + (v449 * v449)))) - v451);
											let v465 = (abs(v448) - v452);
											let v466 = max(v464, 0f);
											let v467 = max(v465, 0f);
											let v468 = sqrt(((v467 * v467) + (v466 * v466)));
											var v469 = v468;
											if (!(v468 > 1e-12f)) {
												v469 = select(v465, select((-1e+30f), v464, (v464 >= (-1e+30f))), ((!(v465 >= (-1e+30f))) | (!(v465 >= v464))));
											}
											v463 = v469;
										}
										v454 = v463;
										v455 = v458;
										v456 = false;
									}
									var v470 = v454;
									var v471 = false;
									var v472 = v455;
									if v456 {
										var v473 = f32();
										var v474 = true;
										if (i32(v435.x) >= i32(1u)) {
											let v475 = (abs(v447) - v451);
											let v476 = (abs(v448) - v452);
											let v477 = (abs(v449) - v453);
											let v478 = max(v475, 0f);
											let v479 = max(v476, 0f);
											let v480 = max(v477, 0f);
											let v481 = sqrt((((v478 * v478) + (v479 * v479)) + (v480 * v480)));
											var v482 = v481;
											if (!(v481 > 1e-12f)) {
												v482 = select(v476, select(v477, v475, (v475 >= v477)), select((!(v476 >= v477)), true, (!(v476 >= v475))));
											}
											v473 = v482;
											v474 = false;
										}
										var v483 = false;
										var v484 = v455;
										if v474 {
											v483 = true;
											v484 = (v435.x != 0u);
										}
										v470 = v473;
										v471 = v483;
										v472 = v484;
									}
									var v485 = v470;
									var v486 = v471;
									if v472 {
										v485 = (((v447 * v451) + (v448 * v452)) + (v449 * v453));
										v486 = false;
									}
									var v487 = v485;
									if v486 {
										v487 = (sqrt((((v447 * v447) + (v448 * v448)) + (v449 * v449))) - v451);
									}
									v437 = (v487 <= 0f);
									v438 = true;
									v439 = false;
								}
								var v488 = v437;
								var v489 = false;
								var v490 = v438;
								if v439 {
									let v491 = colliders_[v434 + 8u];
									let v492 = (v491.y == 0u);
									var v493 = false;
									var v494 = (!v492);
									if v492 {
										let v495 = colliders_[v434 + 13u];
										v493 = true;
										v494 = (v495.w == 1u);
									}
									var v496 = bool();
									var v497 = v493;
									var v498 = v438;
									if v494 {
										var v499 = v433;
										var v500 = 0f;
										var v501 = f32();
										loop {
											let v502 = v499;
											let v503 = v500;
											let v504 = v330 + v502 * 25u;
											let v505 = colliders_[v504 + 19u];
											let v506 = colliders_[v504 + 20u];
											let v507 = (v193 - bitcast<f32>(v505.w));
											let v508 = (v194 - bitcast<f32>(v506.x));
											let v509 = (v195 - bitcast<f32>(v506.y));
											let v510 = colliders_[v504 + 17u];
											let v511 = bitcast<f32>(v510.z);
											let v512 = bitcast<f32>(v510.w);
											let v513 = colliders_[v504 + 18u];
											let v514 = bitcast<f32>(v513.x);
											let v515 = (((v507 * v511) + (v508 * v512)) + (v509 * v514));
											let v516 = bitcast<f32>(v513.y);
											let v517 = bitcast<f32>(v513.z);
											let v518 = bitcast<f32>(v513.w);
											let v519 = (((v507 * v516) + (v508 * v517)) + (v509 * v518));
											let v520 = bitcast<f32>(v505.x);
											let v521 = bitcast<f32>(v505.y);
											let v522 = bitcast<f32>(v505.z);
											let v523 = (((v507 * v520) + (v508 * v521)) + (v509 * v522));
											let v524 = colliders_[v504 + 5u];
											let v525 = bitcast<f32>(v524.y);
											let v526 = bitcast<f32>(v524.z);
											let v527 = bitcast<f32>(v524.w);
											let v528 = colliders_[v504 + 6u];
											let v529 = bitcast<f32>(v528.x);
											let v530 = bitcast<f32>(v528.y);
											let v531 = bitcast<f32>(v528.z);
											let v532 = bitcast<f32>(v528.w);
											let v533 = colliders_[v504 + 7u];
											let v534 = bitcast<f32>(v533.x);
											let v535 = bitcast<f32>(v533.y);
											let v536 = (((v515 * v525) + (v519 * v529)) + (v523 * v532));
											let v537 = (((v515 * v526) + (v519 * v530)) + (v523 * v534));
											let v538 = (((v515 * v527) + (v519 * v531)) + (v523 * v535));
											let v539 = (((v511 * 0.1373f) + v512) + (v514 * 0.2718f));
											let v540 = (((v516 * 0.1373f) + v517) + (v518 * 0.2718f));
											let v541 = (((v520 * 0.1373f) + v521) + (v522 * 0.2718f));
											let v542 = (((v539 * v525) + (v540 * v529)) + (v541 * v532));
											let v543 = (((v539 * v526) + (v540 * v530)) + (v541 * v534));
											let v544 = (((v539 * v527) + (v540 * v531)) + (v541 * v535));
											let v545 = (select(1f, (-1f), (v542 < 0f)) / max(abs(v542), 1e-12f));
											let v546 = (select(1f, (-1f), (v543 < 0f)) / max(abs(v543), 1e-12f));
											let v547 = (select(1f, (-1f), (v544 < 0f)) / max(abs(v544), 1e-12f));
											let v548 = inverseSqrt(((((v542 * v542) + (v543 * v543)) + (v544 * v544)) + 1e-30f));
											let v549 = (v542 * v548);
											let v550 = (v543 * v548);
											let v551 = (v548 * v544);
											let v552 = (abs(v551) < 0.7f);
											let v553 = select(1f, 0f, v552);
											let v554 = select(0f, 1f, v552);
											let v555 = ((v550 * v554) - (v551 * 0f));
											let v556 = ((v551 * v553) - (v549 * v554));
											let v557 = ((v549 * 0f) - (v550 * v553));
											let v558 = inverseSqrt((((v557 * v557) + ((v555 * v555) + (v556 * v556))) + 1e-30f));
											let v559 = (v558 * v555);
											let v560 = (v558 * v556);
											let v561 = (v558 * v557);
											let v562 = ((v551 * v560) - (v550 * v561));
											let v563 = ((v549 * v561) - (v551 * v559));
											let v564 = ((v550 * v559) - (v549 * v560));
											let v565 = colliders_[v504];
											let v566 = pool_[v565.x];
											let v567 = pool_[v565.x + 1u];
											let v568 = (v545 * (bitcast<f32>(v566.x) - v536));
											let v569 = (v546 * (bitcast<f32>(v566.y) - v537));
											let v570 = (v547 * (bitcast<f32>(v566.z) - v538));
											let v571 = (v545 * (bitcast<f32>(v567.x) - v536));
											let v572 = (v546 * (bitcast<f32>(v567.y) - v537));
											let v573 = (v547 * (bitcast<f32>(v567.z) - v538));
											var v574 = 0u;
											var v575 = (max(max(min(v568, v571), min(v569, v572)), max(min(v570, v573), 0f)) - (min(min(max(v568, v571), max(v569, v572)), max(v570, v573)) * 1.0001f));
											var v576 = (v567.w | (v566.w << 3u));
											var v577 = 0u;
											var v578 = u32();
											loop {
												let v579 = v574;
												let v580 = v575;
												let v581 = v576;
												let v582 = v577;
												let v583 = (v580 < 1e-30f);
												let v584 = (v581 & 7u);
												var v585 = v581;
												var v586 = v582;
												var v587 = v583;
												var v588 = v584;
												if (v583 & (v584 == 0u)) {
													var v589 = v582;
													var v590 = v581;
													var v591 = u32();
													var v592 = bool();
													var v593 = u32();
													var v594 = u32();
													loop {
														let v595 = v589;
														let v596 = v590;
														let v597 = v565.x + (v596 >> 3u) * 2u;
														let v598 = pool_[v597];
														let v599 = pool_[v597 + 1u];
														let v600 = (v599.w | (v598.w << 3u));
														let v601 = (v545 * (bitcast<f32>(v598.x) - v536));
														let v602 = (v546 * (bitcast<f32>(v598.y) - v537));
														let v603 = (v547 * (bitcast<f32>(v598.z) - v538));
														let v604 = (v545 * (bitcast<f32>(v599.x) - v536));
														let v605 = (v546 * (bitcast<f32>(v599.y) - v537));
														let v606 = (v547 * (bitcast<f32>(v599.z) - v538));
														let v607 = (max(max(min(v601, v604), min(v602, v605)), max(min(v603, v606), 0f)) - (min(min(max(v601, v604), max(v602, v605)), max(v603, v606)) * 1.0001f));
														let v608 = pool_[v597 + 2u];
														let v609 = pool_[v597 + 3u];
														let v610 = (v609.w | (v608.w << 3u));
														let v611 = (v545 * (bitcast<f32>(v608.x) - v536));
														let v612 = (v546 * (bitcast<f32>(v608.y) - v537));
														let v613 = (v547 * (bitcast<f32>(v608.z) - v538));
														let v614 = (v545 * (bitcast<f32>(v609.x) - v536));
														let v615 = (v546 * (bitcast<f32>(v609.y) - v537));
														let v616 = (v547 * (bitcast<f32>(v609.z) - v538));
														let v617 = (max(max(min(v611, v614), min(v612, v615)), max(min(v613, v616), 0f)) - (min(min(max(v611, v614), max(v612, v615)), max(v613, v616)) * 1.0001f));
														let v618 = (v607 <= v617);
														let v619 = select(v607, v617, v618);
														let v620 = select(v610, v600, v618);
														let v621 = select(v617, v607, v618);
														var v622 = v595;
														if (v619 < 1e-30f) {
															stack[v595 * 2u] = select(v600, v610, v618);
															stack[v595 * 2u + 1u] = bitcast<u32>(v619);
															v622 = (v595 + 1u);
														}
														let v623 = (v621 < 1e-30f);
														let v624 = (v620 & 7u);
														if (!(v623 & (v624 == 0u))) {
															v591 = v622;
															v592 = v623;
															v593 = v624;
															v594 = v620;
															break;
														}
														else {
															v589 = v622;
															v590 = v620;
															continue;
														}
													}
													v585 = v594;
													v586 = v591;
													v587 = v592;
													v588 = v593;
												}
												var v625 = v579;
												if (v587 & (v588 != 0u)) {
													let v626 = (v585 >> 3u);
													let v627 = colliders_[v504];
													var v628 = 0u;
													var v629 = v579;
													var v630 = u32();
													loop {
														let v631 = v628;
														let v632 = v629;
														let v633 = v627.z + u32(i32(((v631 + v626) * 48u)) >> 4u);
														let v634 = pool_[v633];
														let v635 = (bitcast<f32>(v634.x) - v536);
														let v636 = (bitcast<f32>(v634.y) - v537);
														let v637 = (bitcast<f32>(v634.z) - v538);
														let v638 = (((v559 * v635) + (v560 * v636)) + (v561 * v637));
														let v639 = (((v549 * v635) + (v550 * v636)) + (v551 * v637));
														let v640 = (((v562 * v635) + (v563 * v636)) + (v564 * v637));
														let v641 = pool_[v633 + 1u];
														let v642 = (bitcast<f32>(v641.x) - v536);
														let v643 = (bitcast<f32>(v641.y) - v537);
														let v644 = (bitcast<f32>(v641.z) - v538);
														let v645 = (((v559 * v642) + (v560 * v643)) + (v561 * v644));
														let v646 = (((v549 * v642) + (v550 * v643)) + (v551 * v644));
														let v647 = (((v562 * v642) + (v563 * v643)) + (v564 * v644));
														let v648 = pool_[v633 + 2u];
														let v649 = (bitcast<f32>(v648.x) - v536);
														let v650 = (bitcast<f32>(v648.y) - v537);
														let v651 = (bitcast<f32>(v648.z) - v538);
														let v652 = (((v559 * v649) + (v560 * v650)) + (v561 * v651));
														let v653 = (((v549 * v649) + (v550 * v650)) + (v551 * v651));
														let v654 = (((v562 * v649) + (v563 * v650)) + (v564 * v651));
														var v655 = true;
														if (!(v638 > v645)) {
															v655 = ((v638 == v645) & (v640 > v647));
														}
														let v656 = (v655 != ((select(v640, v647, v655) * select(v645, v638, v655)) > (select(v638, v645, v655) * select(v647, v640, v655))));
														var v657 = true;
														if (!(v645 > v652)) {
															v657 = ((v645 == v652) & (v647 > v654));
														}
														var v658 = v632;
														if (!(v656 != (v657 != ((select(v647, v654, v657) * select(v652, v645, v657)) > (select(v645, v652, v657) * select(v654, v647, v657)))))) {
															var v659 = true;
															if (!(v652 > v638)) {
																v659 = ((v652 == v638) & (v654 > v640));
															}
															var v660 = v632;
															if (!(v656 != (v659 != ((select(v654, v640, v659) * select(v638, v652, v659)) > (select(v652, v638, v659) * select(v640, v654, v659)))))) {
																let v661 = (v645 - v638);
																let v662 = (v646 - v639);
																let v663 = (v647 - v640);
																let v664 = (v652 - v638);
																let v665 = (v653 - v639);
																let v666 = (v654 - v640);
																let v667 = select(0u, select(4294967295u, 1u, v656), ((!(((v640 * ((v661 * v665) - (v662 * v664))) + ((v638 * ((v662 * v666) - (v663 * v665))) + (v639 * ((v663 * v664) - (v661 * v666))))) > 0f)) != v656));
																v660 = (v667 + v632);
															}
															v658 = v660;
														}
														let v668 = (v631 + 1u);
														if (v668 == v588) {
															v630 = v658;
															break;
														}
														else {
															v628 = v668;
															v629 = v658;
															continue;
														}
													}
													v625 = v630;
												}
												var v669 = u32();
												var v670 = u32();
												var v671 = f32();
												var v672 = true;
												if (v586 != 0u) {
													let v673 = (v586 + 4294967295u);
													let v674 = stack[v673 * 2u];
													let v675 = stack[v673 * 2u + 1u];
													v669 = v673;
													v670 = v674;
													v671 = bitcast<f32>(v675);
													v672 = false;
												}
												if v672 {
													v578 = v625;
													break;
												}
												else {
													v574 = v625;
													v575 = v671;
													v576 = v670;
													v577 = v669;
													continue;
												}
											}
											let v676 = (v503 + f32(i32(v578)));
											let v677 = colliders_[v504 + 14u];
											if (v677.x == v433) {
												v501 = v676;
												break;
											}
											else {
												v499 = v677.x;
												v500 = v676;
												continue;
											}
										}
										v496 = (v501 > 0.5f);
										v497 = false;
										v498 = true;
									}
									v488 = v496;
									v489 = v497;
									v490 = v498;
								}
								var v678 = v489;
								if v490 {
									v678 = (!v488);
								}
								var v679 = v425;
								var v680 = v426;
								var v681 = v427;
								var v682 = v428;
								var v683 = v429;
								var v684 = v430;
								var v685 = v431;
								var v686 = v432;
								if v678 {
									let v687 = colliders_[v434 + 19u];
									let v688 = bitcast<f32>(v687.w);
									let v689 = colliders_[v434 + 20u];
									let v690 = bitcast<f32>(v689.x);
									let v691 = bitcast<f32>(v689.y);
									let v692 = (v193 - v688);
									let v693 = (v194 - v690);
									let v694 = (v195 - v691);
									let v695 = colliders_[v434 + 17u];
									let v696 = bitcast<f32>(v695.z);
									let v697 = bitcast<f32>(v695.w);
									let v698 = colliders_[v434 + 18u];
									let v699 = bitcast<f32>(v698.x);
									let v700 = (((v692 * v696) + (v693 * v697)) + (v694 * v699));
									let v701 = bitcast<f32>(v698.y);
									let v702 = bitcast<f32>(v698.z);
									let v703 = bitcast<f32>(v698.w);
									let v704 = (((v692 * v701) + (v693 * v702)) + (v694 * v703));
									let v705 = bitcast<f32>(v687.x);
									let v706 = bitcast<f32>(v687.y);
									let v707 = bitcast<f32>(v687.z);
									let v708 = (((v692 * v705) + (v693 * v706)) + (v694 * v707));
									let v709 = (v202 - v688);
									let v710 = (v201 - v690);
									let v711 = (v200 - v691);
									let v712 = ((((v709 * v696) + (v710 * v697)) + (v711 * v699)) - v700);
									let v713 = ((((v709 * v701) + (v710 * v702)) + (v711 * v703)) - v704);
									let v714 = ((((v709 * v705) + (v710 * v706)) + (v711 * v707)) - v708);
									let v715 = sqrt((((v712 * v712) + (v713 * v713)) + (v714 * v714)));
									var v716 = f32();
									var v717 = f32();
									var v718 = f32();
									var v719 = f32();
									var v720 = 0f;
									var v721 = 0u;
									var v722 = 0f;
									var v723 = 0f;
									var v724 = bool();
									var v725 = f32();
									var v726 = f32();
									var v727 = f32();
									var v728 = f32();
									var v729 = f32();
									loop {
										let v730 = v716;
										let v731 = v717;
										let v732 = v718;
										let v733 = v719;
										let v734 = v720;
										let v735 = v721;
										let v736 = v722;
										let v737 = v723;
										let v738 = (v715 * (1f - v737));
										let v739 = (v700 + (v712 * v737));
										let v740 = (v704 + (v713 * v737));
										let v741 = (v708 + (v714 * v737));
										let v742 = (v331 + v738);
										var v743 = f32();
										var v744 = f32();
										var v745 = f32();
										var v746 = f32();
										var v747 = true;
										if v436 {
											let v748 = colliders_[v434 + 2u];
											let v749 = bitcast<f32>(v748.y);
											let v750 = bitcast<f32>(v748.z);
											let v751 = bitcast<f32>(v748.w);
											var v752 = f32();
											var v753 = f32();
											var v754 = f32();
											var v755 = f32();
											var v756 = false;
											var v757 = true;
											if (i32(v435.x) >= i32(2u)) {
												var v758 = f32();
												var v759 = f32();
												var v760 = f32();
												var v761 = f32();
												var v762 = false;
												var v763 = true;
												if (i32(v435.x) >= i32(3u)) {
													var v764 = f32();
													var v765 = f32();
													var v766 = f32();
													var v767 = f32();
													var v768 = true;
													if (v435.x == 3u) {
														let v769 = (v740 - min(max(v740, (v749 - v750)), (v750 - v749)));
														let v770 = sqrt(((v741 * v741) + ((v739 * v739) + (v769 * v769))));
														let v771 = (v770 > 1e-12f);
														let v772 = (1f / v770);
														v764 = select(0f, (v741 * v772), v771);
														v765 = select(1f, (v769 * v772), v771);
														v766 = select(0f, (v739 * v772), v771);
														v767 = (v770 - v749);
														v768 = false;
													}
													v758 = v764;
													v759 = v765;
													v760 = v766;
													v761 = v767;
													v762 = v768;
													v763 = false;
												}
												var v773 = v758;
												var v774 = v759;
												var v775 = v760;
												var v776 = v761;
												if v763 {
													let v777 = sqrt(((v739 * v739) + (v741 * v741)));
													var v778 = 1f;
													var v779 = 0f;
													if (v777 > 1e-12f) {
														v778 = (v739 / v777);
														v779 = (v741 / v777);
													}
													let v780 = select(1f, (-1f), (v740 < 0f));
													let v781 = (abs(v777) - v749);
													let v782 = (abs(v740) - v750);
													let v783 = max(v781, 0f);
													let v784 = max(v782, 0f);
													let v785 = sqrt(((v783 * v783) + (v784 * v784)));
													var v786 = f32();
													var v787 = f32();
													var v788 = f32();
													var v789 = true;
													if (!(v785 > 1e-12f)) {
														var v790 = v780;
														var v791 = 0f;
														var v792 = v782;
														if ((!(v782 >= v781)) | (!(v782 >= (-1e+30f)))) {
															let v793 = (!(v781 >= (-1e+30f)));
															v790 = 0f;
															v791 = select(1f, 0f, v793);
															v792 = select(v781, (-1e+30f), v793);
														}
														v786 = v790;
														v787 = v791;
														v788 = v792;
														v789 = false;
													}
													var v794 = v788;
													var v795 = v787;
													var v796 = v786;
													if v789 {
														let v797 = (1f / v785);
														v794 = v785;
														v795 = (v783 * v797);
														v796 = ((v780 * v784) * v797);
													}
													v773 = ((v779 * v795) + 0f);
													v774 = ((v795 * 0f) + v796);
													v775 = ((v778 * v795) + 0f);
													v776 = v794;
												}
												v752 = v773;
												v753 = v774;
												v754 = v775;
												v755 = v776;
												v756 = v762;
												v757 = false;
											}
											var v798 = v752;
											var v799 = v753;
											var v800 = v754;
											var v801 = v755;
											var v802 = false;
											var v803 = v756;
											if v757 {
												var v804 = f32();
												var v805 = f32();
												var v806 = f32();
												var v807 = f32();
												var v808 = true;
												if (i32(v435.x) >= i32(1u)) {
													let v809 = select(1f, (-1f), (v739 < 0f));
													let v810 = select(1f, (-1f), (v740 < 0f));
													let v811 = select(1f, (-1f), (v741 < 0f));
													let v812 = (abs(v739) - v749);
													let v813 = (abs(v740) - v750);
													let v814 = (abs(v741) - v751);
													let v815 = max(v812, 0f);
													let v816 = max(v813, 0f);
													let v817 = max(v814, 0f);
													let v818 = sqrt((((v815 * v815) + (v816 * v816)) + (v817 * v817)));
													var v819 = f32();
													var v820 = f32();
													var v821 = f32();
													var v822 = f32();
													var v823 = true;
													if (!(v818 > 1e-12f)) {
														var v824 = 0f;
														var v825 = v810;
														var v826 = 0f;
														var v827 = v813;
														if select((!(v813 >= v814)), true, (!(v813 >= v812))) {
															let v828 = (!(v812 >= v814));
															v824 = select(0f, v811, v828);
															v825 = 0f;
															v826 = select(v809, 0f, v828);
															v827 = select(v812, v814, v828);
														}
														v819 = v824;
														v820 = v825;
														v821 = v826;
														v822 = v827;
														v823 = false;
													}
													var v829 = v819;
													var v830 = v820;
													var v831 = v821;
													var v832 = v822;
													if v823 {
														let v833 = (1f / v818);
														v829 = ((v811 * v817) * v833);
														v830 = ((v810 * v816) * v833);
														v831 = ((v809 * v815) * v833);
														v832 = v818;
													}
													v804 = v829;
													v805 = v830;
													v806 = v831;
													v807 = v832;
													v808 = false;
												}
												var v834 = false;
												var v835 = v756;
												if v808 {
													v834 = true;
													v835 = (v435.x != 0u);
												}
												v798 = v804;
												v799 = v805;
												v800 = v806;
												v801 = v807;
												v802 = v834;
												v803 = v835;
											}
											var v836 = v798;
											var v837 = v799;
											var v838 = v800;
											var v839 = v801;
											var v840 = v802;
											if v803 {
												v836 = v751;
												v837 = v750;
												v838 = v749;
												v839 = (((v739 * v749) + (v740 * v750)) + (v741 * v751));
												v840 = false;
											}
											var v841 = v836;
											var v842 = v837;
											var v843 = v838;
											var v844 = v839;
											if v840 {
												let v845 = sqrt(((v741 * v741) + ((v739 * v739) + (v740 * v740))));
												let v846 = (v845 > 1e-12f);
												let v847 = (1f / v845);
												v841 = select(0f, (v741 * v847), v846);
												v842 = select(1f, (v740 * v847), v846);
												v843 = select(0f, (v739 * v847), v846);
												v844 = (v845 - v749);
											}
											v743 = v841;
											v744 = v842;
											v745 = v843;
											v746 = v844;
											v747 = false;
										}
										var v848 = v743;
										var v849 = v744;
										var v850 = v745;
										var v851 = v746;
										if v747 {
											let v852 = colliders_[v434 + 3u];
											let v853 = bitcast<f32>(v852.x);
											let v854 = bitcast<f32>(v852.y);
											let v855 = bitcast<f32>(v852.z);
											let v856 = bitcast<f32>(v852.w);
											let v857 = colliders_[v434 + 4u];
											let v858 = bitcast<f32>(v857.x);
											let v859 = bitcast<f32>(v857.y);
											let v860 = bitcast<f32>(v857.z);
											let v861 = bitcast<f32>(v857.w);
											let v862 = colliders_[v434 + 5u];
											let v863 = bitcast<f32>(v862.x);
											let v864 = colliders_[v434 + 7u];
											let v865 = bitcast<f32>(v864.z);
											let v866 = bitcast<f32>(v864.w);
											let v867 = colliders_[v434 + 8u];
											let v868 = bitcast<f32>(v867.x);
											let v869 = colliders_[v434 + 6u];
											let v870 = ((v741 * bitcast<f32>(v869.w)) + ((v740 * bitcast<f32>(v869.x)) + (v739 * bitcast<f32>(v862.y))));
											let v871 = ((v741 * bitcast<f32>(v864.x)) + ((v740 * bitcast<f32>(v869.y)) + (v739 * bitcast<f32>(v862.z))));
											let v872 = ((v741 * bitcast<f32>(v864.y)) + ((v740 * bitcast<f32>(v869.z)) + (v739 * bitcast<f32>(v862.w))));
											let v873 = colliders_[v434];
											let v874 = pool_[v873.x];
											let v875 = pool_[v873.x + 1u];
											let v876 = (v865 * max(max((bitcast<f32>(v874.x) - v870), ((v870 - bitcast<f32>(v875.x)) + 0f)), 0f));
											let v877 = (v866 * max(max((bitcast<f32>(v874.y) - v871), ((v871 - bitcast<f32>(v875.y)) + 0f)), 0f));
											let v878 = (v868 * max(max((bitcast<f32>(v874.z) - v872), ((v872 - bitcast<f32>(v875.z)) + 0f)), 0f));
											var v879 = false;
											var v880 = (v742 * v742);
											var v881 = 0f;
											var v882 = 0f;
											var v883 = 0f;
											var v884 = false;
											var v885 = (((v876 * v876) + (v877 * v877)) + (v878 * v878));
											var v886 = (v875.w | (v874.w << 3u));
											var v887 = 3e+38f;
											var v888 = 0u;
											var v889 = bool();
											var v890 = f32();
											var v891 = f32();
											var v892 = f32();
											var v893 = f32();
											var v894 = bool();
											var v895 = f32();
											loop {
												let v896 = v879;
												let v897 = v880;
												let v898 = v881;
												let v899 = v882;
												let v900 = v883;
												let v901 = v884;
												let v902 = v885;
												let v903 = v886;
												let v904 = v887;
												let v905 = v888;
												let v906 = (v902 < v897);
												let v907 = (v903 & 7u);
												var v908 = v902;
												var v909 = v903;
												var v910 = v904;
												var v911 = v905;
												var v912 = v906;
												var v913 = v907;
												if (v906 & (v907 == 0u)) {
													var v914 = v905;
													var v915 = v904;
													var v916 = v903;
													var v917 = f32();
													var v918 = u32();
													var v919 = bool();
													var v920 = u32();
													var v921 = u32();
													var v922 = f32();
													loop {
														let v923 = v914;
														let v924 = v915;
														let v925 = v916;
														let v926 = v873.x + (v925 >> 3u) * 2u;
														let v927 = pool_[v926];
														let v928 = pool_[v926 + 1u];
														let v929 = (v928.w | (v927.w << 3u));
														let v930 = (v865 * max(max((bitcast<f32>(v927.x) - v870), ((v870 - bitcast<f32>(v928.x)) + 0f)), 0f));
														let v931 = (v866 * max(max((bitcast<f32>(v927.y) - v871), ((v871 - bitcast<f32>(v928.y)) + 0f)), 0f));
														let v932 = (v868 * max(max((bitcast<f32>(v927.z) - v872), ((v872 - bitcast<f32>(v928.z)) + 0f)), 0f));
														let v933 = (((v930 * v930) + (v931 * v931)) + (v932 * v932));
														let v934 = pool_[v926 + 2u];
														let v935 = pool_[v926 + 3u];
														let v936 = (v935.w | (v934.w << 3u));
														let v937 = (v865 * max(max((bitcast<f32>(v934.x) - v870), ((v870 - bitcast<f32>(v935.x)) + 0f)), 0f));
														let v938 = (v866 * max(max((bitcast<f32>(v934.y) - v871), ((v871 - bitcast<f32>(v935.y)) + 0f)), 0f));
														let v939 = (v868 * max(max((bitcast<f32>(v934.z) - v872), ((v872 - bitcast<f32>(v935.z)) + 0f)), 0f));
														let v940 = (((v937 * v937) + (v938 * v938)) + (v939 * v939));
														let v941 = (v933 <= v940);
														let v942 = select(v933, v940, v941);
														let v943 = select(v936, v929, v941);
														let v944 = select(v940, v933, v941);
														var v945 = f32();
														var v946 = true;
														if (!(v942 < v897)) {
															v945 = min(v942, v924);
															v946 = false;
														}
														var v947 = v945;
														var v948 = v923;
														if v946 {
															stack[v923 * 2u] = select(v929, v936, v941);
															stack[v923 * 2u + 1u] = bitcast<u32>(v942);
															v947 = v924;
															v948 = (v923 + 1u);
														}
														let v949 = (v944 < v897);
														let v950 = (v943 & 7u);
														if (!(v949 & (v950 == 0u))) {
															v917 = v947;
															v918 = v948;
															v919 = v949;
															v920 = v950;
															v921 = v943;
															v922 = v944;
															break;
														}
														else {
															v914 = v948;
															v915 = v947;
															v916 = v943;
															continue;
														}
													}
													v908 = v922;
													v909 = v921;
													v910 = v917;
													v911 = v918;
													v912 = v919;
													v913 = v920;
												}
												var v951 = f32();
												var v952 = true;
												if (!v912) {
													v951 = min(v908, v910);
													v952 = false;
												}
												var v953 = v896;
												var v954 = v897;
												var v955 = v898;
												var v956 = v899;
												var v957 = v900;
												var v958 = v901;
												var v959 = v951;
												if v952 {
													var v960 = v901;
													var v961 = v900;
													var v962 = v899;
													var v963 = v898;
													var v964 = v897;
													var v965 = v896;
													if (v913 != 0u) {
														let v966 = (v909 >> 3u);
														let v967 = colliders_[v434];
														var v968 = 0u;
														var v969 = v901;
														var v970 = v900;
														var v971 = v899;
														var v972 = v898;
														var v973 = v897;
														var v974 = f32();
														var v975 = f32();
														var v976 = f32();
														var v977 = f32();
														var v978 = bool();
														loop {
															let v979 = v968;
															let v980 = v969;
															let v981 = v970;
															let v982 = v971;
															let v983 = v972;
															let v984 = v973;
															let v985 = v967.z + u32(i32(((v979 + v966) * 48u)) >> 4u);
															let v986 = pool_[v985];
															let v987 = (bitcast<f32>(v986.x) - v870);
															let v988 = (bitcast<f32>(v986.y) - v871);
															let v989 = (bitcast<f32>(v986.z) - v872);
															let v990 = pool_[v985 + 1u];
															let v991 = (bitcast<f32>(v990.x) - v870);
															let v992 = (bitcast<f32>(v990.y) - v871);
															let v993 = (bitcast<f32>(v990.z) - v872);
															let v994 = pool_[v985 + 2u];
															let v995 = (bitcast<f32>(v994.x) - v870);
															let v996 = (bitcast<f32>(v994.y) - v871);
															let v997 = (bitcast<f32>(v994.z) - v872);
															let v998 = (v865 * max(max(min(min(v987, v991), v995), (0f - max(max(v987, v991), v995))), 0f));
															let v999 = (v866 * max(max(min(min(v988, v992), v996), (0f - max(max(v988, v992), v996))), 0f));
															let v1000 = (v868 * max(max(min(min(v989, v993), v997), (0f - max(max(v989, v993), v997))), 0f));
															var v1001 = v984;
															var v1002 = v983;
															var v1003 = v982;
															var v1004 = v981;
															var v1005 = v980;
															if (!((((v998 * v998) + (v999 * v999)) + (v1000 * v1000)) >= v984)) {
																let v1006 = (((v853 * v987) + (v856 * v988)) + (v860 * v989));
																let v1007 = (((v854 * v987) + (v858 * v988)) + (v861 * v989));
																let v1008 = (((v855 * v987) + (v859 * v988)) + (v863 * v989));
																let v1009 = (((v853 * v991) + (v856 * v992)) + (v860 * v993));
																let v1010 = (((v854 * v991) + (v858 * v992)) + (v861 * v993));
																let v1011 = (((v855 * v991) + (v859 * v992)) + (v863 * v993));
																let v1012 = (((v853 * v995) + (v856 * v996)) + (v860 * v997));
																let v1013 = (((v854 * v995) + (v858 * v996)) + (v861 * v997));
																let v1014 = (((v855 * v995) + (v859 * v996)) + (v863 * v997));
																let v1015 = (v1009 - v1006);
																let v1016 = (v1010 - v1007);
																let v1017 = (v1011 - v1008);
																let v1018 = (v1012 - v1009);
																let v1019 = (v1013 - v1010);
																let v1020 = (v1014 - v1011);
																let v1021 = (v1006 - v1012);
																let v1022 = (v1007 - v1013);
																let v1023 = (v1008 - v1014);
																let v1024 = ((v1016 * v1020) - (v1017 * v1019));
																let v1025 = ((v1017 * v1018) - (v1015 * v1020));
																let v1026 = ((v1015 * v1019) - (v1016 * v1018));
																let v1027 = inverseSqrt((((v1026 * v1026) + ((v1024 * v1024) + (v1025 * v1025))) + 1e-30f));
																let v1028 = (v1024 * v1027);
																let v1029 = (v1025 * v1027);
																let v1030 = (v1026 * v1027);
																let v1031 = ((v1008 * v1030) + ((v1006 * v1028) + (v1007 * v1029)));
																let v1032 = (-v1031);
																var v1033 = v980;
																var v1034 = v981;
																var v1035 = v982;
																var v1036 = v983;
																var v1037 = v984;
																if (!((v1031 * v1031) >= v984)) {
																	let v1038 = ((((((v1006 * v1016) - (v1007 * v1015)) * v1030) + ((((v1007 * v1017) - (v1008 * v1016)) * v1028) + (((v1008 * v1015) - (v1006 * v1017)) * v1029))) > 0f) & (((((v1009 * v1019) - (v1010 * v1018)) * v1030) + ((((v1010 * v1020) - (v1011 * v1019)) * v1028) + (((v1011 * v1018) - (v1009 * v1020)) * v1029))) > 0f));
																	let v1039 = ((((((v1012 * v1022) - (v1013 * v1021)) * v1030) + ((((v1013 * v1023) - (v1014 * v1022)) * v1028) + (((v1014 * v1021) - (v1012 * v1023)) * v1029))) > 0f) & v1038);
																	var v1040 = f32();
																	var v1041 = f32();
																	var v1042 = f32();
																	var v1043 = false;
																	var v1044 = true;
																	if (!v1039) {
																		let v1045 = min(max(((-((v1008 * v1017) + ((v1006 * v1015) + (v1007 * v1016)))) / ((v1017 * v1017) + ((v1015 * v1015) + (v1016 * v1016)))), 0f), 1f);
																		let v1046 = (v1006 + (v1015 * v1045));
																		let v1047 = (v1007 + (v1016 * v1045));
																		let v1048 = (v1008 + (v1017 * v1045));
																		let v1049 = min(max(((-((v1011 * v1020) + ((v1009 * v1018) + (v1010 * v1019)))) / ((v1020 * v1020) + ((v1018 * v1018) + (v1019 * v1019)))), 0f), 1f);
																		let v1050 = (v1009 + (v1018 * v1049));
																		let v1051 = (v1010 + (v1019 * v1049));
																		let v1052 = (v1011 + (v1020 * v1049));
																		let v1053 = (((v1048 * v1048) + ((v1046 * v1046) + (v1047 * v1047))) < ((v1052 * v1052) + ((v1050 * v1050) + (v1051 * v1051))));
																		let v1054 = select(v1050, v1046, v1053);
																		let v1055 = select(v1051, v1047, v1053);
																		let v1056 = select(v1052, v1048, v1053);
																		let v1057 = min(max(((-((v1014 * v1023) + ((v1012 * v1021) + (v1013 * v1022)))) / ((v1023 * v1023) + ((v1021 * v1021) + (v1022 * v1022)))), 0f), 1f);
																		let v1058 = (v1012 + (v1021 * v1057));
																		let v1059 = (v1013 + (v1022 * v1057));
																		let v1060 = (v1014 + (v1023 * v1057));
																		let v1061 = (((v1056 * v1056) + ((v1054 * v1054) + (v1055 * v1055))) < ((v1060 * v1060) + ((v1058 * v1058) + (v1059 * v1059))));
																		let v1062 = select(v1058, v1054, v1061);
																		let v1063 = select(v1059, v1055, v1061);
																		let v1064 = select(v1060, v1056, v1061);
																		v1040 = (-v1064);
																		v1041 = (-v1063);
																		v1042 = (-v1062);
																		v1043 = (((v1064 * v1064) + ((v1062 * v1062) + (v1063 * v1063))) < v984);
																		v1044 = false;
																	}
																	var v1065 = v1040;
																	var v1066 = v1041;
																	var v1067 = v1042;
																	var v1068 = v1043;
																	if v1044 {
																		v1065 = (v1030 * v1032);
																		v1066 = (v1029 * v1032);
																		v1067 = (v1028 * v1032);
																		v1068 = true;
																	}
																	var v1069 = v980;
																	var v1070 = v981;
																	var v1071 = v982;
																	var v1072 = v983;
																	var v1073 = v984;
																	if v1068 {
																		let v1074 = (((v1067 * v1067) + (v1066 * v1066)) + (v1065 * v1065));
																		let v1075 = (v1074 > 1e-24f);
																		v1069 = true;
																		v1070 = select(v1030, v1065, v1075);
																		v1071 = select(v1029, v1066, v1075);
																		v1072 = select(v1028, v1067, v1075);
																		v1073 = v1074;
																	}
																	v1033 = v1069;
																	v1034 = v1070;
																	v1035 = v1071;
																	v1036 = v1072;
																	v1037 = v1073;
																}
																v1001 = v1037;
																v1002 = v1036;
																v1003 = v1035;
																v1004 = v1034;
																v1005 = v1033;
															}
															let v1076 = (v979 + 1u);
															if (v1076 == v913) {
																v974 = v1001;
																v975 = v1002;
																v976 = v1003;
																v977 = v1004;
																v978 = v1005;
																break;
															}
															else {
																v968 = v1076;
																v969 = v1005;
																v970 = v1004;
																v971 = v1003;
																v972 = v1002;
																v973 = v1001;
																continue;
															}
														}
														v960 = v978;
														v961 = v977;
														v962 = v976;
														v963 = v975;
														v964 = v974;
														v965 = true;
													}
													v953 = v965;
													v954 = v964;
													v955 = v963;
													v956 = v962;
													v957 = v961;
													v958 = v960;
													v959 = v910;
												}
												var v1077 = u32();
												var v1078 = u32();
												var v1079 = f32();
												var v1080 = true;
												if (v911 != 0u) {
													let v1081 = (v911 + 4294967295u);
													let v1082 = stack[v1081 * 2u];
													let v1083 = stack[v1081 * 2u + 1u];
													v1077 = v1081;
													v1078 = v1082;
													v1079 = bitcast<f32>(v1083);
													v1080 = false;
												}
												if v1080 {
													v889 = v953;
													v890 = v954;
													v891 = v955;
													v892 = v956;
													v893 = v957;
													v894 = v958;
													v895 = v959;
													break;
												}
												else {
													v879 = v953;
													v880 = v954;
													v881 = v955;
													v882 = v956;
													v883 = v957;
													v884 = v958;
													v885 = v1079;
													v886 = v1078;
													v887 = v959;
													v888 = v1077;
													continue;
												}
											}
											let v1084 = inverseSqrt(((((v891 * v891) + (v892 * v892)) + (v893 * v893)) + 1e-30f));
											v848 = (v893 * v1084);
											v849 = (v892 * v1084);
											v850 = (v891 * v1084);
											v851 = select(select(max(sqrt(v895), v742), v742, v889), sqrt(v890), v894);
										}
										var v1085 = v737;
										var v1086 = v736;
										var v1087 = false;
										var v1088 = v734;
										var v1089 = 1f;
										var v1090 = 0f;
										var v1091 = 0f;
										var v1092 = 0f;
										if (!((v735 == 0u) & (v851 <= 0f))) {
											var v1093 = v848;
											var v1094 = v849;
											var v1095 = v850;
											var v1096 = v734;
											var v1097 = v734;
											var v1098 = false;
											var v1099 = v736;
											var v1100 = v737;
											if (!(v851 < min(v332, v736))) {
												let v1101 = (v851 - v294);
												var v1102 = 0f;
												var v1103 = 0f;
												var v1104 = 0f;
												var v1105 = 1f;
												var v1106 = v734;
												var v1107 = false;
												var v1108 = v737;
												if (!(v738 <= max(v1101, 0f))) {
													v1102 = v730;
													v1103 = v731;
													v1104 = v732;
													v1105 = v733;
													v1106 = v737;
													v1107 = true;
													v1108 = min((v737 + (max(v1101, (v851 * 0.5f)) / v715)), 1f);
												}
												v1093 = v1102;
												v1094 = v1103;
												v1095 = v1104;
												v1096 = v1105;
												v1097 = v1106;
												v1098 = v1107;
												v1099 = v851;
												v1100 = v1108;
											}
											v1085 = v1100;
											v1086 = v1099;
											v1087 = v1098;
											v1088 = v1097;
											v1089 = v1096;
											v1090 = v1095;
											v1091 = v1094;
											v1092 = v1093;
										}
										let v1109 = (v735 + 1u);
										if (!(v1087 & (v1109 != 48u))) {
											v724 = v1087;
											v725 = v1088;
											v726 = v1089;
											v727 = v1090;
											v728 = v1091;
											v729 = v1092;
											break;
										}
										else {
											v716 = v1092;
											v717 = v1091;
											v718 = v1090;
											v719 = v1089;
											v720 = v1088;
											v721 = v1109;
											v722 = v1086;
											v723 = v1085;
											continue;
										}
									}
									var v1110 = v726;
									var v1111 = v727;
									var v1112 = v728;
									var v1113 = v729;
									if v724 {
										v1110 = v725;
										v1111 = 0f;
										v1112 = 0f;
										v1113 = 0f;
									}
									var v1114 = v425;
									var v1115 = v426;
									var v1116 = v427;
									var v1117 = v428;
									var v1118 = v429;
									var v1119 = v430;
									var v1120 = v431;
									var v1121 = v432;
									if (!(v1110 >= v428)) {
										let v1122 = (v700 + (v712 * v1110));
										let v1123 = (v704 + (v713 * v1110));
										let v1124 = (v708 + (v714 * v1110));
										v1114 = (((v699 * v1111) + (v703 * v1112)) + (v707 * v1113));
										v1115 = (((v697 * v1111) + (v702 * v1112)) + (v706 * v1113));
										v1116 = (((v696 * v1111) + (v701 * v1112)) + (v705 * v1113));
										v1117 = v1110;
										v1118 = v433;
										v1119 = (v691 + ((v707 * v1124) + ((v699 * v1122) + (v703 * v1123))));
										v1120 = (v690 + ((v706 * v1124) + ((v697 * v1122) + (v702 * v1123))));
										v1121 = (v688 + ((v705 * v1124) + ((v696 * v1122) + (v701 * v1123))));
									}
									v679 = v1114;
									v680 = v1115;
									v681 = v1116;
									v682 = v1117;
									v683 = v1118;
									v684 = v1119;
									v685 = v1120;
									v686 = v1121;
								}
								let v1125 = (v424 + 1u);
								if (v1125 == v367) {
									v416 = v679;
									v417 = v680;
									v418 = v681;
									v419 = v682;
									v420 = v683;
									v421 = v684;
									v422 = v685;
									v423 = v686;
									break;
								}
								else {
									v407 = v1125;
									v408 = v679;
									v409 = v680;
									v410 = v681;
									v411 = v682;
									v412 = v683;
									v413 = v684;
									v414 = v685;
									v415 = v686;
									continue;
								}
							}
							v398 = v416;
							v399 = v417;
							v400 = v418;
							v401 = v419;
							v402 = v420;
							v403 = v421;
							v404 = v422;
							v405 = v423;
						}
						var v1126 = u32();
						var v1127 = u32();
						var v1128 = f32();
						var v1129 = true;
						if (v365 != 0u) {
							let v1130 = (v365 + 4294967295u);
							let v1131 = stack[v1130 * 2u + 64u];
							let v1132 = stack[v1130 * 2u + 65u];
							v1126 = v1130;
							v1127 = v1131;
							v1128 = bitcast<f32>(v1132);
							v1129 = false;
						}
						if v1129 {
							v344 = v398;
							v345 = v399;
							v346 = v400;
							v347 = v402;
							v348 = v403;
							v349 = v404;
							v350 = v405;
							break;
						}
						else {
							v333 = v405;
							v334 = v404;
							v335 = v403;
							v336 = v402;
							v337 = v401;
							v338 = v400;
							v339 = v399;
							v340 = v398;
							v341 = v1128;
							v342 = v1127;
							v343 = v1126;
							continue;
						}
					}
					v317 = v344;
					v318 = v345;
					v319 = v346;
					v320 = v347;
					v321 = v348;
					v322 = v349;
					v323 = v350;
				}
				v306 = v323;
				v307 = v322;
				v308 = v321;
				v309 = v320;
				v310 = v319;
				v311 = v318;
				v312 = v317;
			}
			var v1133 = v202;
			var v1134 = v201;
			var v1135 = v200;
			var v1136 = v199;
			var v1137 = v198;
			var v1138 = v197;
			if (v309 != 4294967295u) {
				let v1139 = signature_[12u].z;
				let v1140 = v1139 + v309 * 25u;
				let v1141 = colliders_[v1140 + 20u];
				let v1142 = colliders_[v1140 + 21u];
				let v1143 = bitcast<f32>(v1142.y);
				let v1144 = bitcast<f32>(v1142.z);
				let v1145 = bitcast<f32>(v1142.w);
				let v1146 = colliders_[v1140 + 19u];
				let v1147 = (v306 - bitcast<f32>(v1146.w));
				let v1148 = (v307 - bitcast<f32>(v1141.x));
				let v1149 = (v308 - bitcast<f32>(v1141.y));
				let v1150 = (v199 - (bitcast<f32>(v1141.z) + ((v1144 * v1149) - (v1145 * v1148))));
				let v1151 = (v198 - (bitcast<f32>(v1141.w) + ((v1145 * v1147) - (v1143 * v1149))));
				let v1152 = (v197 - (bitcast<f32>(v1142.x) + ((v1143 * v1148) - (v1144 * v1147))));
				let v1153 = ((v312 * v1152) + ((v310 * v1150) + (v311 * v1151)));
				var v1154 = v197;
				var v1155 = v198;
				var v1156 = v199;
				if (!(v1153 >= 0f)) {
					let v1157 = colliders_[v1140 + 22u];
					let v1158 = ((max(bitcast<f32>(v1157.y), 0f) + 1f) * (-v1153));
					let v1159 = (v1150 - (v310 * v1153));
					let v1160 = (v1151 - (v311 * v1153));
					let v1161 = (v1152 - (v312 * v1153));
					let v1162 = (max(bitcast<f32>(v1157.x), 0f) * v1158);
					let v1163 = ((v1161 * v1161) + ((v1159 * v1159) + (v1160 * v1160)));
					var v1164 = v1159;
					var v1165 = v1160;
					var v1166 = v1161;
					if (v1163 > (v1162 * v1162)) {
						let v1167 = (v1162 * inverseSqrt(v1163));
						v1164 = (v1159 * v1167);
						v1165 = (v1160 * v1167);
						v1166 = (v1161 * v1167);
					}
					let v1168 = ((v310 * v1158) - v1164);
					let v1169 = ((v311 * v1158) - v1165);
					let v1170 = ((v312 * v1158) - v1166);
					let v1171 = (v199 + v1168);
					let v1172 = (v198 + v1169);
					let v1173 = (v197 + v1170);
					let v1174 = (v298 * v1168);
					let v1175 = (v298 * v1169);
					let v1176 = (v298 * v1170);
					let v1177 = colliders_[v1140 + 22u];
					let v1178 = bitcast<f32>(v1177.z);
					if (!(v1178 == 0f)) {
						if (!((((v1174 * v1174) + (v1175 * v1175)) + (v1176 * v1176)) == 0f)) {
							let v1179 = (1f / v1178);
							let v1180 = (v1179 * ((v1149 * v1175) - (v1148 * v1176)));
							let v1181 = (v1179 * ((v1147 * v1176) - (v1149 * v1174)));
							let v1182 = (v1179 * ((v1148 * v1174) - (v1147 * v1175)));
							let v1183 = signature_[14u].z;
							let v1184 = v1183 * 2u + v309 * 31u;
							let v1185 = wide_from_float(min(max((v1174 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1186 = u32(atomicAdd(&impulse_sums_[v1184 * 2u], u32(v1185.x)));
							let v1187 = (u32((v1186 > (v1185.x ^ 4294967295u))) + vec2u(v1185.y >> 0u, 0u).x);
							if (v1187 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 1u], u32(v1187));
							}
							let v1188 = wide_from_float(min(max((v1175 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1189 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 2u], u32(v1188.x)));
							let v1190 = (u32((v1189 > (v1188.x ^ 4294967295u))) + vec2u(v1188.y >> 0u, 0u).x);
							if (v1190 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 3u], u32(v1190));
							}
							let v1191 = wide_from_float(min(max((v1176 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1192 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 4u], u32(v1191.x)));
							let v1193 = (u32((v1192 > (v1191.x ^ 4294967295u))) + vec2u(v1191.y >> 0u, 0u).x);
							if (v1193 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 5u], u32(v1193));
							}
							let v1194 = wide_from_float(min(max((v1180 * 16777216f), (-1e+15f)), 1e+15f));
							let v1195 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 6u], u32(v1194.x)));
							let v1196 = (u32((v1195 > (v1194.x ^ 4294967295u))) + vec2u(v1194.y >> 0u, 0u).x);
							if (v1196 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 7u], u32(v1196));
							}
							let v1197 = wide_from_float(min(max((v1181 * 16777216f), (-1e+15f)), 1e+15f));
							let v1198 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 8u], u32(v1197.x)));
							let v1199 = (u32((v1198 > (v1197.x ^ 4294967295u))) + vec2u(v1197.y >> 0u, 0u).x);
							if (v1199 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 9u], u32(v1199));
							}
							let v1200 = wide_from_float(min(max((v1182 * 16777216f), (-1e+15f)), 1e+15f));
							let v1201 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 10u], u32(v1200.x)));
							let v1202 = (u32((v1201 > (v1200.x ^ 4294967295u))) + vec2u(v1200.y >> 0u, 0u).x);
							if (v1202 != 0u) {
								atomicAdd(&impulse_sums_[v1184 * 2u + 11u], u32(v1202));
							}
						}
					}
					v1154 = v1173;
					v1155 = v1172;
					v1156 = v1171;
				}
				v1133 = v306;
				v1134 = v307;
				v1135 = v308;
				v1136 = v1156;
				v1137 = v1155;
				v1138 = v1154;
			}
			let v1203 = signature_[23u].z;
			let v1204 = signature_[24u].x;
			let v1205 = emissions_[v9 + 16u];
			let v1206 = ((v1205.x >> 24u) & 15u);
			let v1207 = v296 + v1206 * 5u;
			let v1208 = (v196 * (bitcast<f32>(materials_[v1207 + 3u].w) + 1.1f));
			var v1209 = 3e+38f;
			if (v1204 != 0u) {
				let v1210 = (1u << v1206);
				let v1211 = (v1208 * 1e-06f);
				let v1212 = (v1208 * 2f);
				let v1213 = (v1133 - v193);
				let v1214 = (v1134 - v194);
				let v1215 = (v1135 - v195);
				let v1216 = bitcast<f32>(signature_[10u].x);
				let v1217 = bitcast<f32>(signature_[10u].y);
				let v1218 = bitcast<f32>(signature_[10u].z);
				let v1219 = bitcast<f32>(signature_[10u].w);
				let v1220 = bitcast<f32>(signature_[11u].x);
				let v1221 = bitcast<f32>(signature_[11u].y);
				let v1222 = signature_[11u].z;
				let v1223 = signature_[12u].z;
				let v1224 = (v196 * (-0.02f));
				let v1225 = (v1208 * 0.5f);
				var v1226 = 3e+38f;
				var v1227 = 0u;
				var v1228 = f32();
				loop {
					let v1229 = v1226;
					let v1230 = v1227;
					let v1231 = v1203 + v1230 * 15u;
					let v1232 = drains_[v1231 + 14u];
					var v1233 = v1229;
					if ((v1232.z & v1210) != 0u) {
						let v1234 = drains_[v1231 + 10u];
						let v1235 = bitcast<f32>(v1234.w);
						let v1236 = drains_[v1231 + 11u];
						let v1237 = bitcast<f32>(v1236.x);
						let v1238 = bitcast<f32>(v1236.y);
						let v1239 = (v193 - v1235);
						let v1240 = (v194 - v1237);
						let v1241 = (v195 - v1238);
						let v1242 = drains_[v1231 + 8u];
						let v1243 = bitcast<f32>(v1242.z);
						let v1244 = bitcast<f32>(v1242.w);
						let v1245 = drains_[v1231 + 9u];
						let v1246 = bitcast<f32>(v1245.x);
						let v1247 = (((v1239 * v1243) + (v1240 * v1244)) + (v1241 * v1246));
						let v1248 = bitcast<f32>(v1245.y);
						let v1249 = bitcast<f32>(v1245.z);
						let v1250 = bitcast<f32>(v1245.w);
						let v1251 = (((v1239 * v1248) + (v1240 * v1249)) + (v1241 * v1250));
						let v1252 = bitcast<f32>(v1234.x);
						let v1253 = bitcast<f32>(v1234.y);
						let v1254 = bitcast<f32>(v1234.z);
						let v1255 = (((v1239 * v1252) + (v1240 * v1253)) + (v1241 * v1254));
						let v1256 = (v1133 - v1235);
						let v1257 = (v1134 - v1237);
						let v1258 = (v1135 - v1238);
						let v1259 = (((v1256 * v1243) + (v1257 * v1244)) + (v1258 * v1246));
						let v1260 = (((v1256 * v1248) + (v1257 * v1249)) + (v1258 * v1250));
						let v1261 = (((v1256 * v1252) + (v1257 * v1253)) + (v1258 * v1254));
						let v1262 = (v1259 - v1247);
						let v1263 = (v1260 - v1251);
						let v1264 = (v1261 - v1255);
						let v1265 = (v1211 + sqrt((((v1262 * v1262) + (v1263 * v1263)) + (v1264 * v1264))));
						let v1266 = drains_[v1231 + 2u];
						let v1267 = (v1266.x != 5u);
						var v1268 = f32();
						var v1269 = 0f;
						var v1270 = 0u;
						var v1271 = u32();
						var v1272 = f32();
						loop {
							let v1273 = v1268;
							let v1274 = v1269;
							let v1275 = v1270;
							let v1276 = (v1265 * (1f - v1274));
							let v1277 = (v1247 + (v1262 * v1274));
							let v1278 = (v1251 + (v1263 * v1274));
							let v1279 = (v1255 + (v1264 * v1274));
							let v1280 = (v1212 + v1276);
							var v1281 = f32();
							var v1282 = f32();
							var v1283 = f32();
							var v1284 = f32();
							var v1285 = true;
							if v1267 {
								let v1286 = drains_[v1231 + 2u];
								let v1287 = bitcast<f32>(v1286.y);
								let v1288 = bitcast<f32>(v1286.z);
								let v1289 = bitcast<f32>(v1286.w);
								var v1290 = f32();
								var v1291 = f32();
								var v1292 = f32();
								var v1293 = f32();
								var v1294 = false;
								var v1295 = true;
								if (i32(v1266.x) >= i32(2u)) {
									var v1296 = f32();
									var v1297 = f32();
									var v1298 = f32();
									var v1299 = f32();
									var v1300 = false;
									var v1301 = true;
									if (i32(v1266.x) >= i32(3u)) {
										var v1302 = f32();
										var v1303 = f32();
										var v1304 = f32();
										var v1305 = f32();
										var v1306 = true;
										if (v1266.x == 3u) {
											let v1307 = (v1278 - min(max(v1278, (v1287 - v1288)), (v1288 - v1287)));
											let v1308 = sqrt(((v1279 * v1279) + ((v1277 * v1277) + (v1307 * v1307))));
											let v1309 = (v1308 > 1e-12f);
											let v1310 = (1f / v1308);
											v1302 = select(0f, (v1279 * v1310), v1309);
											v1303 = select(1f, (v1307 * v1310), v1309);
											v1304 = select(0f, (v1277 * v1310), v1309);
											v1305 = (v1308 - v1287);
											v1306 = false;
										}
										v1296 = v1302;
										v1297 = v1303;
										v1298 = v1304;
										v1299 = v1305;
										v1300 = v1306;
										v1301 = false;
									}
									var v1311 = v1296;
									var v1312 = v1297;
									var v1313 = v1298;
									var v1314 = v1299;
									if v1301 {
										let v1315 = sqrt(((v1277 * v1277) + (v1279 * v1279)));
										var v1316 = 1f;
										var v1317 = 0f;
										if (v1315 > 1e-12f) {
											v1316 = (v1277 / v1315);
											v1317 = (v1279 / v1315);
										}
										let v1318 = select(1f, (-1f), (v1278 < 0f));
										let v1319 = (abs(v1315) - v1287);
										let v1320 = (abs(v1278) - v1288);
										let v1321 = max(v1319, 0f);
										let v1322 = max(v1320, 0f);
										let v1323 = sqrt(((v1321 * v1321) + (v1322 * v1322)));
										var v1324 = f32();
										var v1325 = f32();
										var v1326 = f32();
										var v1327 = true;
										if (!(v1323 > 1e-12f)) {
											var v1328 = v1318;
											var v1329 = 0f;
											var v1330 = v1320;
											if ((!(v1320 >= v1319)) | (!(v1320 >= (-1e+30f)))) {
												let v1331 = (!(v1319 >= (-1e+30f)));
												v1328 = 0f;
												v1329 = select(1f, 0f, v1331);
												v1330 = select(v1319, (-1e+30f), v1331);
											}
											v1324 = v1328;
											v1325 = v1329;
											v1326 = v1330;
											v1327 = false;
										}
										var v1332 = v1326;
										var v1333 = v1325;
										var v1334 = v1324;
										if v1327 {
											let v1335 = (1f / v1323);
											v1332 = v1323;
											v1333 = (v1321 * v1335);
											v1334 = ((v1318 * v1322) * v1335);
										}
										v1311 = ((v1317 * v1333) + 0f);
										v1312 = ((v1333 * 0f) + v1334);
										v1313 = ((v1316 * v1333) + 0f);
										v1314 = v1332;
									}
									v1290 = v1311;
									v1291 = v1312;
									v1292 = v1313;
									v1293 = v1314;
									v1294 = v1300;
									v1295 = false;
								}
								var v1336 = v1290;
								var v1337 = v1291;
								var v1338 = v1292;
								var v1339 = v1293;
								var v1340 = false;
								var v1341 = v1294;
								if v1295 {
									var v1342 = f32();
									var v1343 = f32();
									var v1344 = f32();
									var v1345 = f32();
									var v1346 = true;
									if (i32(v1266.x) >= i32(1u)) {
										let v1347 = select(1f, (-1f), (v1277 < 0f));
										let v1348 = select(1f, (-1f), (v1278 < 0f));
										let v1349 = select(1f, (-1f), (v1279 < 0f));
										let v1350 = (abs(v1277) - v1287);
										let v1351 = (abs(v1278) - v1288);
										let v1352 = (abs(v1279) - v1289);
										let v1353 = max(v1350, 0f);
										let v1354 = max(v1351, 0f);
										let v1355 = max(v1352, 0f);
										let v1356 = sqrt((((v1353 * v1353) + (v1354 * v1354)) + (v1355 * v1355)));
										var v1357 = f32();
										var v1358 = f32();
										var v1359 = f32();
										var v1360 = f32();
										var v1361 = true;
										if (!(v1356 > 1e-12f)) {
											var v1362 = 0f;
											var v1363 = v1348;
											var v1364 = 0f;
											var v1365 = v1351;
											if select((!(v1351 >= v1352)), true, (!(v1351 >= v1350))) {
												let v1366 = (!(v1350 >= v1352));
												v1362 = select(0f, v1349, v1366);
												v1363 = 0f;
												v1364 = select(v1347, 0f, v1366);
												v1365 = select(v1350, v1352, v1366);
											}
											v1357 = v1362;
											v1358 = v1363;
											v1359 = v1364;
											v1360 = v1365;
											v1361 = false;
										}
										var v1367 = v1357;
										var v1368 = v1358;
										var v1369 = v1359;
										var v1370 = v1360;
										if v1361 {
											let v1371 = (1f / v1356);
											v1367 = ((v1349 * v1355) * v1371);
											v1368 = ((v1348 * v1354) * v1371);
											v1369 = ((v1347 * v1353) * v1371);
											v1370 = v1356;
										}
										v1342 = v1367;
										v1343 = v1368;
										v1344 = v1369;
										v1345 = v1370;
										v1346 = false;
									}
									var v1372 = false;
									var v1373 = v1294;
									if v1346 {
										v1372 = true;
										v1373 = (v1266.x != 0u);
									}
									v1336 = v1342;
									v1337 = v1343;
									v1338 = v1344;
									v1339 = v1345;
									v1340 = v1372;
									v1341 = v1373;
								}
								var v1374 = v1336;
								var v1375 = v1337;
								var v1376 = v1338;
								var v1377 = v1339;
								var v1378 = v1340;
								if v1341 {
									v1374 = v1289;
									v1375 = v1288;
									v1376 = v1287;
									v1377 = (((v1277 * v1287) + (v1278 * v1288)) + (v1279 * v1289));
									v1378 = false;
								}
								var v1379 = v1374;
								var v1380 = v1375;
								var v1381 = v1376;
								var v1382 = v1377;
								if v1378 {
									let v1383 = sqrt(((v1279 * v1279) + ((v1277 * v1277) + (v1278 * v1278))));
									let v1384 = (v1383 > 1e-12f);
									let v1385 = (1f / v1383);
									v1379 = select(0f, (v1279 * v1385), v1384);
									v1380 = select(1f, (v1278 * v1385), v1384);
									v1381 = select(0f, (v1277 * v1385), v1384);
									v1382 = (v1383 - v1287);
								}
								v1281 = v1379;
								v1282 = v1380;
								v1283 = v1381;
								v1284 = v1382;
								v1285 = false;
							}
							var v1386 = v1281;
							var v1387 = v1282;
							var v1388 = v1283;
							var v1389 = v1284;
							if v1285 {
								let v1390 = drains_[v1231 + 3u];
								let v1391 = bitcast<f32>(v1390.x);
								let v1392 = bitcast<f32>(v1390.y);
								let v1393 = bitcast<f32>(v1390.z);
								let v1394 = bitcast<f32>(v1390.w);
								let v1395 = drains_[v1231 + 4u];
								let v1396 = bitcast<f32>(v1395.x);
								let v1397 = bitcast<f32>(v1395.y);
								let v1398 = bitcast<f32>(v1395.z);
								let v1399 = bitcast<f32>(v1395.w);
								let v1400 = drains_[v1231 + 5u];
								let v1401 = bitcast<f32>(v1400.x);
								let v1402 = drains_[v1231 + 7u];
								let v1403 = bitcast<f32>(v1402.z);
								let v1404 = bitcast<f32>(v1402.w);
								let v1405 = drains_[v1231 + 8u];
								let v1406 = bitcast<f32>(v1405.x);
								let v1407 = drains_[v1231 + 6u];
								let v1408 = ((v1279 * bitcast<f32>(v1407.w)) + ((v1278 * bitcast<f32>(v1407.x)) + (v1277 * bitcast<f32>(v1400.y))));
								let v1409 = ((v1279 * bitcast<f32>(v1402.x)) + ((v1278 * bitcast<f32>(v1407.y)) + (v1277 * bitcast<f32>(v1400.z))));
								let v1410 = ((v1279 * bitcast<f32>(v1402.y)) + ((v1278 * bitcast<f32>(v1407.z)) + (v1277 * bitcast<f32>(v1400.w))));
								let v1411 = drains_[v1231];
								let v1412 = pool_[v1411.x];
								let v1413 = pool_[v1411.x + 1u];
								let v1414 = (v1403 * max(max((bitcast<f32>(v1412.x) - v1408), ((v1408 - bitcast<f32>(v1413.x)) + 0f)), 0f));
								let v1415 = (v1404 * max(max((bitcast<f32>(v1412.y) - v1409), ((v1409 - bitcast<f32>(v1413.y)) + 0f)), 0f));
								let v1416 = (v1406 * max(max((bitcast<f32>(v1412.z) - v1410), ((v1410 - bitcast<f32>(v1413.z)) + 0f)), 0f));
								var v1417 = false;
								var v1418 = 0f;
								var v1419 = 0f;
								var v1420 = 0f;
								var v1421 = (v1280 * v1280);
								var v1422 = false;
								var v1423 = (((v1414 * v1414) + (v1415 * v1415)) + (v1416 * v1416));
								var v1424 = (v1413.w | (v1412.w << 3u));
								var v1425 = 3e+38f;
								var v1426 = 0u;
								var v1427 = bool();
								var v1428 = f32();
								var v1429 = f32();
								var v1430 = f32();
								var v1431 = f32();
								var v1432 = bool();
								var v1433 = f32();
								loop {
									let v1434 = v1417;
									let v1435 = v1418;
									let v1436 = v1419;
									let v1437 = v1420;
									let v1438 = v1421;
									let v1439 = v1422;
									let v1440 = v1423;
									let v1441 = v1424;
									let v1442 = v1425;
									let v1443 = v1426;
									let v1444 = (v1440 < v1438);
									let v1445 = (v1441 & 7u);
									var v1446 = v1440;
									var v1447 = v1441;
									var v1448 = v1442;
									var v1449 = v1443;
									var v1450 = v1444;
									var v1451 = v1445;
									if (v1444 & (v1445 == 0u)) {
										var v1452 = v1443;
										var v1453 = v1442;
										var v1454 = v1441;
										var v1455 = f32();
										var v1456 = u32();
										var v1457 = bool();
										var v1458 = u32();
										var v1459 = u32();
										var v1460 = f32();
										loop {
											let v1461 = v1452;
											let v1462 = v1453;
											let v1463 = v1454;
											let v1464 = v1411.x + (v1463 >> 3u) * 2u;
											let v1465 = pool_[v1464];
											let v1466 = pool_[v1464 + 1u];
											let v1467 = (v1466.w | (v1465.w << 3u));
											let v1468 = (v1403 * max(max((bitcast<f32>(v1465.x) - v1408), ((v1408 - bitcast<f32>(v1466.x)) + 0f)), 0f));
											let v1469 = (v1404 * max(max((bitcast<f32>(v1465.y) - v1409), ((v1409 - bitcast<f32>(v1466.y)) + 0f)), 0f));
											let v1470 = (v1406 * max(max((bitcast<f32>(v1465.z) - v1410), ((v1410 - bitcast<f32>(v1466.z)) + 0f)), 0f));
											let v1471 = (((v1468 * v1468) + (v1469 * v1469)) + (v1470 * v1470));
											let v1472 = pool_[v1464 + 2u];
											let v1473 = pool_[v1464 + 3u];
											let v1474 = (v1473.w | (v1472.w << 3u));
											let v1475 = (v1403 * max(max((bitcast<f32>(v1472.x) - v1408), ((v1408 - bitcast<f32>(v1473.x)) + 0f)), 0f));
											let v1476 = (v1404 * max(max((bitcast<f32>(v1472.y) - v1409), ((v1409 - bitcast<f32>(v1473.y)) + 0f)), 0f));
											let v1477 = (v1406 * max(max((bitcast<f32>(v1472.z) - v1410), ((v1410 - bitcast<f32>(v1473.z)) + 0f)), 0f));
											let v1478 = (((v1475 * v1475) + (v1476 * v1476)) + (v1477 * v1477));
											let v1479 = (v1471 <= v1478);
											let v1480 = select(v1471, v1478, v1479);
											let v1481 = select(v1474, v1467, v1479);
											let v1482 = select(v1478, v1471, v1479);
											var v1483 = f32();
											var v1484 = true;
											if (!(v1480 < v1438)) {
												v1483 = min(v1480, v1462);
												v1484 = false;
											}
											var v1485 = v1483;
											var v1486 = v1461;
											if v1484 {
												stack[v1461 * 2u] = select(v1467, v1474, v1479);
												stack[v1461 * 2u + 1u] = bitcast<u32>(v1480);
												v1485 = v1462;
												v1486 = (v1461 + 1u);
											}
											let v1487 = (v1482 < v1438);
											let v1488 = (v1481 & 7u);
											if (!(v1487 & (v1488 == 0u))) {
												v1455 = v1485;
												v1456 = v1486;
												v1457 = v1487;
												v1458 = v1488;
												v1459 = v1481;
												v1460 = v1482;
												break;
											}
											else {
												v1452 = v1486;
												v1453 = v1485;
												v1454 = v1481;
												continue;
											}
										}
										v1446 = v1460;
										v1447 = v1459;
										v1448 = v1455;
										v1449 = v1456;
										v1450 = v1457;
										v1451 = v1458;
									}
									var v1489 = f32();
									var v1490 = true;
									if (!v1450) {
										v1489 = min(v1446, v1448);
										v1490 = false;
									}
									var v1491 = v1434;
									var v1492 = v1435;
									var v1493 = v1436;
									var v1494 = v1437;
									var v1495 = v1438;
									var v1496 = v1439;
									var v1497 = v1489;
									if v1490 {
										var v1498 = v1439;
										var v1499 = v1438;
										var v1500 = v1437;
										var v1501 = v1436;
										var v1502 = v1435;
										var v1503 = v1434;
										if (v1451 != 0u) {
											let v1504 = (v1447 >> 3u);
											let v1505 = drains_[v1231];
											var v1506 = 0u;
											var v1507 = v1438;
											var v1508 = v1437;
											var v1509 = v1436;
											var v1510 = v1435;
											var v1511 = v1434;
											var v1512 = bool();
											var v1513 = f32();
											var v1514 = f32();
											var v1515 = f32();
											var v1516 = f32();
											loop {
												let v1517 = v1506;
												let v1518 = v1507;
												let v1519 = v1508;
												let v1520 = v1509;
												let v1521 = v1510;
												let v1522 = v1511;
												let v1523 = v1505.z + u32(i32(((v1517 + v1504) * 48u)) >> 4u);
												let v1524 = pool_[v1523];
												let v1525 = (bitcast<f32>(v1524.x) - v1408);
												let v1526 = (bitcast<f32>(v1524.y) - v1409);
												let v1527 = (bitcast<f32>(v1524.z) - v1410);
												let v1528 = pool_[v1523 + 1u];
												let v1529 = (bitcast<f32>(v1528.x) - v1408);
												let v1530 = (bitcast<f32>(v1528.y) - v1409);
												let v1531 = (bitcast<f32>(v1528.z) - v1410);
												let v1532 = pool_[v1523 + 2u];
												let v1533 = (bitcast<f32>(v1532.x) - v1408);
												let v1534 = (bitcast<f32>(v1532.y) - v1409);
												let v1535 = (bitcast<f32>(v1532.z) - v1410);
												let v1536 = (v1403 * max(max(min(min(v1525, v1529), v1533), (0f - max(max(v1525, v1529), v1533))), 0f));
												let v1537 = (v1404 * max(max(min(min(v1526, v1530), v1534), (0f - max(max(v1526, v1530), v1534))), 0f));
												let v1538 = (v1406 * max(max(min(min(v1527, v1531), v1535), (0f - max(max(v1527, v1531), v1535))), 0f));
												var v1539 = v1522;
												var v1540 = v1521;
												var v1541 = v1520;
												var v1542 = v1519;
												var v1543 = v1518;
												if (!((((v1536 * v1536) + (v1537 * v1537)) + (v1538 * v1538)) >= v1518)) {
													let v1544 = (((v1391 * v1525) + (v1394 * v1526)) + (v1398 * v1527));
													let v1545 = (((v1392 * v1525) + (v1396 * v1526)) + (v1399 * v1527));
													let v1546 = (((v1393 * v1525) + (v1397 * v1526)) + (v1401 * v1527));
													let v1547 = (((v1391 * v1529) + (v1394 * v1530)) + (v1398 * v1531));
													let v1548 = (((v1392 * v1529) + (v1396 * v1530)) + (v1399 * v1531));
													let v1549 = (((v1393 * v1529) + (v1397 * v1530)) + (v1401 * v1531));
													let v1550 = (((v1391 * v1533) + (v1394 * v1534)) + (v1398 * v1535));
													let v1551 = (((v1392 * v1533) + (v1396 * v1534)) + (v1399 * v1535));
													let v1552 = (((v1393 * v1533) + (v1397 * v1534)) + (v1401 * v1535));
													let v1553 = (v1547 - v1544);
													let v1554 = (v1548 - v1545);
													let v1555 = (v1549 - v1546);
													let v1556 = (v1550 - v1547);
													let v1557 = (v1551 - v1548);
													let v1558 = (v1552 - v1549);
													let v1559 = (v1544 - v1550);
													let v1560 = (v1545 - v1551);
													let v1561 = (v1546 - v1552);
													let v1562 = ((v1554 * v1558) - (v1555 * v1557));
													let v1563 = ((v1555 * v1556) - (v1553 * v1558));
													let v1564 = ((v1553 * v1557) - (v1554 * v1556));
													let v1565 = inverseSqrt((((v1564 * v1564) + ((v1562 * v1562) + (v1563 * v1563))) + 1e-30f));
													let v1566 = (v1562 * v1565);
													let v1567 = (v1563 * v1565);
													let v1568 = (v1564 * v1565);
													let v1569 = ((v1546 * v1568) + ((v1544 * v1566) + (v1545 * v1567)));
													let v1570 = (-v1569);
													var v1571 = v1518;
													var v1572 = v1519;
													var v1573 = v1520;
													var v1574 = v1521;
													var v1575 = v1522;
													if (!((v1569 * v1569) >= v1518)) {
														let v1576 = ((((((v1544 * v1554) - (v1545 * v1553)) * v1568) + ((((v1545 * v1555) - (v1546 * v1554)) * v1566) + (((v1546 * v1553) - (v1544 * v1555)) * v1567))) > 0f) & (((((v1547 * v1557) - (v1548 * v1556)) * v1568) + ((((v1548 * v1558) - (v1549 * v1557)) * v1566) + (((v1549 * v1556) - (v1547 * v1558)) * v1567))) > 0f));
														let v1577 = ((((((v1550 * v1560) - (v1551 * v1559)) * v1568) + ((((v1551 * v1561) - (v1552 * v1560)) * v1566) + (((v1552 * v1559) - (v1550 * v1561)) * v1567))) > 0f) & v1576);
														var v1578 = f32();
														var v1579 = f32();
														var v1580 = f32();
														var v1581 = false;
														var v1582 = true;
														if (!v1577) {
															let v1583 = min(max(((-((v1546 * v1555) + ((v1544 * v1553) + (v1545 * v1554)))) / ((v1555 * v1555) + ((v1553 * v1553) + (v1554 * v1554)))), 0f), 1f);
															let v1584 = (v1544 + (v1553 * v1583));
															let v1585 = (v1545 + (v1554 * v1583));
															let v1586 = (v1546 + (v1555 * v1583));
															let v1587 = min(max(((-((v1549 * v1558) + ((v1547 * v1556) + (v1548 * v1557)))) / ((v1558 * v1558) + ((v1556 * v1556) + (v1557 * v1557)))), 0f), 1f);
															let v1588 = (v1547 + (v1556 * v1587));
															let v1589 = (v1548 + (v1557 * v1587));
															let v1590 = (v1549 + (v1558 * v1587));
															let v1591 = (((v1586 * v1586) + ((v1584 * v1584) + (v1585 * v1585))) < ((v1590 * v1590) + ((v1588 * v1588) + (v1589 * v1589))));
															let v1592 = select(v1588, v1584, v1591);
															let v1593 = select(v1589, v1585, v1591);
															let v1594 = select(v1590, v1586, v1591);
															let v1595 = min(max(((-((v1552 * v1561) + ((v1550 * v1559) + (v1551 * v1560)))) / ((v1561 * v1561) + ((v1559 * v1559) + (v1560 * v1560)))), 0f), 1f);
															let v1596 = (v1550 + (v1559 * v1595));
															let v1597 = (v1551 + (v1560 * v1595));
															let v1598 = (v1552 + (v1561 * v1595));
															let v1599 = (((v1594 * v1594) + ((v1592 * v1592) + (v1593 * v1593))) < ((v1598 * v1598) + ((v1596 * v1596) + (v1597 * v1597))));
															let v1600 = select(v1596, v1592, v1599);
															let v1601 = select(v1597, v1593, v1599);
															let v1602 = select(v1598, v1594, v1599);
															v1578 = (-v1602);
															v1579 = (-v1601);
															v1580 = (-v1600);
															v1581 = (((v1602 * v1602) + ((v1600 * v1600) + (v1601 * v1601))) < v1518);
															v1582 = false;
														}
														var v1603 = v1578;
														var v1604 = v1579;
														var v1605 = v1580;
														var v1606 = v1581;
														if v1582 {
															v1603 = (v1568 * v1570);
															v1604 = (v1567 * v1570);
															v1605 = (v1566 * v1570);
															v1606 = true;
														}
														var v1607 = v1518;
														var v1608 = v1519;
														var v1609 = v1520;
														var v1610 = v1521;
														var v1611 = v1522;
														if v1606 {
															let v1612 = (((v1605 * v1605) + (v1604 * v1604)) + (v1603 * v1603));
															let v1613 = (v1612 > 1e-24f);
															v1607 = v1612;
															v1608 = select(v1566, v1605, v1613);
															v1609 = select(v1567, v1604, v1613);
															v1610 = select(v1568, v1603, v1613);
															v1611 = true;
														}
														v1571 = v1607;
														v1572 = v1608;
														v1573 = v1609;
														v1574 = v1610;
														v1575 = v1611;
													}
													v1539 = v1575;
													v1540 = v1574;
													v1541 = v1573;
													v1542 = v1572;
													v1543 = v1571;
												}
												let v1614 = (v1517 + 1u);
												if (v1614 == v1451) {
													v1512 = v1539;
													v1513 = v1540;
													v1514 = v1541;
													v1515 = v1542;
													v1516 = v1543;
													break;
												}
												else {
													v1506 = v1614;
													v1507 = v1543;
													v1508 = v1542;
													v1509 = v1541;
													v1510 = v1540;
													v1511 = v1539;
													continue;
												}
											}
											v1498 = true;
											v1499 = v1516;
											v1500 = v1515;
											v1501 = v1514;
											v1502 = v1513;
											v1503 = v1512;
										}
										v1491 = v1503;
										v1492 = v1502;
										v1493 = v1501;
										v1494 = v1500;
										v1495 = v1499;
										v1496 = v1498;
										v1497 = v1448;
									}
									var v1615 = u32();
									var v1616 = u32();
									var v1617 = f32();
									var v1618 = true;
									if (v1449 != 0u) {
										let v1619 = (v1449 + 4294967295u);
										let v1620 = stack[v1619 * 2u];
										let v1621 = stack[v1619 * 2u + 1u];
										v1615 = v1619;
										v1616 = v1620;
										v1617 = bitcast<f32>(v1621);
										v1618 = false;
									}
									if v1618 {
										v1427 = v1491;
										v1428 = v1492;
										v1429 = v1493;
										v1430 = v1494;
										v1431 = v1495;
										v1432 = v1496;
										v1433 = v1497;
										break;
									}
									else {
										v1417 = v1491;
										v1418 = v1492;
										v1419 = v1493;
										v1420 = v1494;
										v1421 = v1495;
										v1422 = v1496;
										v1423 = v1617;
										v1424 = v1616;
										v1425 = v1497;
										v1426 = v1615;
										continue;
									}
								}
								let v1622 = inverseSqrt((((v1428 * v1428) + ((v1429 * v1429) + (v1430 * v1430))) + 1e-30f));
								v1386 = (v1428 * v1622);
								v1387 = (v1429 * v1622);
								v1388 = (v1430 * v1622);
								v1389 = select(select(max(sqrt(v1433), v1280), v1280, v1432), sqrt(v1431), v1427);
							}
							var v1623 = false;
							var v1624 = 1u;
							var v1625 = v1274;
							var v1626 = v1274;
							if (!(v1389 <= 0f)) {
								let v1627 = (-v1389);
								let v1628 = ((((v1243 * v1388) + (v1248 * v1387)) + (v1252 * v1386)) * v1627);
								let v1629 = ((((v1244 * v1388) + (v1249 * v1387)) + (v1253 * v1386)) * v1627);
								let v1630 = ((((v1246 * v1388) + (v1250 * v1387)) + (v1254 * v1386)) * v1627);
								var v1631 = true;
								if (v1389 < v1208) {
									let v1632 = (v193 + (v1213 * v1274));
									let v1633 = (v194 + (v1214 * v1274));
									let v1634 = (v195 + (v1215 * v1274));
									let v1635 = sqrt(((v1630 * v1630) + ((v1628 * v1628) + (v1629 * v1629))));
									var v1636 = false;
									if v305 {
										let v1637 = max(max((v1216 - v1632), ((v1632 - v1219) + 0f)), 0f);
										let v1638 = max(max((v1217 - v1633), ((v1633 - v1220) + 0f)), 0f);
										let v1639 = max(max((v1218 - v1634), ((v1634 - v1221) + 0f)), 0f);
										let v1640 = (v1635 * v1635);
										var v1641 = false;
										if (!(((v1639 * v1639) + ((v1637 * v1637) + (v1638 * v1638))) >= v1640)) {
											let v1642 = collider_bvh_[v1222];
											let v1643 = collider_bvh_[v1222 + 1u];
											let v1644 = max(max((bitcast<f32>(v1642.x) - v1632), ((v1632 - bitcast<f32>(v1643.x)) + 0f)), 0f);
											let v1645 = max(max((bitcast<f32>(v1642.y) - v1633), ((v1633 - bitcast<f32>(v1643.y)) + 0f)), 0f);
											let v1646 = max(max((bitcast<f32>(v1642.z) - v1634), ((v1634 - bitcast<f32>(v1643.z)) + 0f)), 0f);
											var v1647 = false;
											var v1648 = (((v1644 * v1644) + (v1645 * v1645)) + (v1646 * v1646));
											var v1649 = (v1643.w | (v1642.w << 3u));
											var v1650 = 0u;
											var v1651 = bool();
											loop {
												let v1652 = v1647;
												let v1653 = v1648;
												let v1654 = v1649;
												let v1655 = v1650;
												let v1656 = (v1653 < v1640);
												let v1657 = (v1654 & 7u);
												var v1658 = v1654;
												var v1659 = v1655;
												var v1660 = v1656;
												var v1661 = v1657;
												if (v1656 & (v1657 == 0u)) {
													var v1662 = v1655;
													var v1663 = v1654;
													var v1664 = u32();
													var v1665 = bool();
													var v1666 = u32();
													var v1667 = u32();
													loop {
														let v1668 = v1662;
														let v1669 = v1663;
														let v1670 = v1222 + (v1669 >> 3u) * 2u;
														let v1671 = collider_bvh_[v1670];
														let v1672 = collider_bvh_[v1670 + 1u];
														let v1673 = (v1672.w | (v1671.w << 3u));
														let v1674 = max(max((bitcast<f32>(v1671.x) - v1632), ((v1632 - bitcast<f32>(v1672.x)) + 0f)), 0f);
														let v1675 = max(max((bitcast<f32>(v1671.y) - v1633), ((v1633 - bitcast<f32>(v1672.y)) + 0f)), 0f);
														let v1676 = max(max((bitcast<f32>(v1671.z) - v1634), ((v1634 - bitcast<f32>(v1672.z)) + 0f)), 0f);
														let v1677 = (((v1674 * v1674) + (v1675 * v1675)) + (v1676 * v1676));
														let v1678 = collider_bvh_[v1670 + 2u];
														let v1679 = collider_bvh_[v1670 + 3u];
														let v1680 = (v1679.w | (v1678.w << 3u));
														let v1681 = max(max((bitcast<f32>(v1678.x) - v1632), ((v1632 - bitcast<f32>(v1679.x)) + 0f)), 0f);
														let v1682 = max(max((bitcast<f32>(v1678.y) - v1633), ((v1633 - bitcast<f32>(v1679.y)) + 0f)), 0f);
														let v1683 = max(max((bitcast<f32>(v1678.z) - v1634), ((v1634 - bitcast<f32>(v1679.z)) + 0f)), 0f);
														let v1684 = (((v1681 * v1681) + (v1682 * v1682)) + (v1683 * v1683));
														let v1685 = (v1677 <= v1684);
														let v1686 = select(v1677, v1684, v1685);
														let v1687 = select(v1680, v1673, v1685);
														let v1688 = select(v1684, v1677, v1685);
														var v1689 = v1668;
														if (v1686 < v1640) {
															stack[v1668 * 2u + 64u] = select(v1673, v1680, v1685);
															stack[v1668 * 2u + 65u] = bitcast<u32>(v1686);
															v1689 = (v1668 + 1u);
														}
														let v1690 = (v1688 < v1640);
														let v1691 = (v1687 & 7u);
														if (!(v1690 & (v1691 == 0u))) {
															v1664 = v1689;
															v1665 = v1690;
															v1666 = v1691;
															v1667 = v1687;
															break;
														}
														else {
															v1662 = v1689;
															v1663 = v1687;
															continue;
														}
													}
													v1658 = v1667;
													v1659 = v1664;
													v1660 = v1665;
													v1661 = v1666;
												}
												var v1692 = v1652;
												if (v1660 & (v1661 != 0u)) {
													let v1693 = v1223 + (v1658 >> 3u) * 25u;
													var v1694 = 0u;
													var v1695 = v1652;
													var v1696 = bool();
													loop {
														let v1697 = v1694;
														let v1698 = v1695;
														let v1699 = v1693 + v1697 * 25u;
														let v1700 = colliders_[v1699 + 19u];
														let v1701 = colliders_[v1699 + 20u];
														let v1702 = (v1632 - bitcast<f32>(v1700.w));
														let v1703 = (v1633 - bitcast<f32>(v1701.x));
														let v1704 = (v1634 - bitcast<f32>(v1701.y));
														let v1705 = colliders_[v1699 + 17u];
														let v1706 = bitcast<f32>(v1705.z);
														let v1707 = bitcast<f32>(v1705.w);
														let v1708 = colliders_[v1699 + 18u];
														let v1709 = bitcast<f32>(v1708.x);
														let v1710 = (((v1702 * v1706) + (v1703 * v1707)) + (v1704 * v1709));
														let v1711 = bitcast<f32>(v1708.y);
														let v1712 = bitcast<f32>(v1708.z);
														let v1713 = bitcast<f32>(v1708.w);
														let v1714 = (((v1702 * v1711) + (v1703 * v1712)) + (v1704 * v1713));
														let v1715 = bitcast<f32>(v1700.x);
														let v1716 = bitcast<f32>(v1700.y);
														let v1717 = bitcast<f32>(v1700.z);
														let v1718 = (((v1702 * v1715) + (v1703 * v1716)) + (v1704 * v1717));
														let v1719 = colliders_[v1699 + 2u];
														var v1720 = f32();
														var v1721 = f32();
														var v1722 = f32();
														var v1723 = f32();
														var v1724 = true;
														if (v1719.x != 5u) {
															let v1725 = colliders_[v1699 + 2u];
															let v1726 = bitcast<f32>(v1725.y);
															let v1727 = bitcast<f32>(v1725.z);
															let v1728 = bitcast<f32>(v1725.w);
															var v1729 = f32();
															var v1730 = f32();
															var v1731 = f32();
															var v1732 = f32();
															var v1733 = false;
															var v1734 = true;
															if (i32(v1719.x) >= i32(2u)) {
																var v1735 = f32();
																var v1736 = f32();
																var v1737 = f32();
																var v1738 = f32();
																var v1739 = false;
																var v1740 = true;
																if (i32(v1719.x) >= i32(3u)) {
																	var v1741 = f32();
																	var v1742 = f32();
																	var v1743 = f32();
																	var v1744 = f32();
																	var v1745 = true;
																	if (v1719.x == 3u) {
																		let v1746 = (v1714 - min(max(v1714, (v1726 - v1727)), (v1727 - v1726)));
																		let v1747 = sqrt(((v1718 * v1718) + ((v1710 * v1710) + (v1746 * v1746))));
																		let v1748 = (v1747 > 1e-12f);
																		let v1749 = (1f / v1747);
																		v1741 = select(0f, (v1718 * v1749), v1748);
																		v1742 = select(1f, (v1746 * v1749), v1748);
																		v1743 = select(0f, (v1710 * v1749), v1748);
																		v1744 = (v1747 - v1726);
																		v1745 = false;
																	}
																	v1735 = v1741;
																	v1736 = v1742;
																	v1737 = v1743;
																	v1738 = v1744;
																	v1739 = v1745;
																	v1740 = false;
																}
																var v1750 = v1735;
																var v1751 = v1736;
																var v1752 = v1737;
																var v1753 = v1738;
																if v1740 {
																	let v1754 = sqrt(((v1710 * v1710) + (v1718 * v1718)));
																	var v1755 = 1f;
																	var v1756 = 0f;
																	if (v1754 > 1e-12f) {
																		v1755 = (v1710 / v1754);
																		v1756 = (v1718 / v1754);
																	}
																	let v1757 = select(1f, (-1f), (v1714 < 0f));
																	let v1758 = (abs(v1754) - v1726);
																	let v1759 = (abs(v1714) - v1727);
																	let v1760 = max(v1758, 0f);
																	let v1761 = max(v1759, 0f);
																	let v1762 = sqrt(((v1760 * v1760) + (v1761 * v1761)));
																	var v1763 = f32();
																	var v1764 = f32();
																	var v1765 = f32();
																	var v1766 = true;
																	if (!(v1762 > 1e-12f)) {
																		var v1767 = v1757;
																		var v1768 = 0f;
																		var v1769 = v1759;
																		if ((!(v1759 >= v1758)) | (!(v1759 >= (-1e+30f)))) {
																			let v1770 = (!(v1758 >= (-1e+30f)));
																			v1767 = 0f;
																			v1768 = select(1f, 0f, v1770);
																			v1769 = select(v1758, (-1e+30f), v1770);
																		}
																		v1763 = v1767;
																		v1764 = v1768;
																		v1765 = v1769;
																		v1766 = false;
																	}
																	var v1771 = v1765;
																	var v1772 = v1764;
																	var v1773 = v1763;
																	if v1766 {
																		let v1774 = (1f / v1762);
																		v1771 = v1762;
																		v1772 = (v1760 * v1774);
																		v1773 = ((v1757 * v1761) * v1774);
																	}
																	v1750 = ((v1756 * v1772) + 0f);
																	v1751 = ((v1772 * 0f) + v1773);
																	v1752 = ((v1755 * v1772) + 0f);
																	v1753 = v1771;
																}
																v1729 = v1750;
																v1730 = v1751;
																v1731 = v1752;
																v1732 = v1753;
																v1733 = v1739;
																v1734 = false;
															}
															var v1775 = v1729;
															var v1776 = v1730;
															var v1777 = v1731;
															var v1778 = v1732;
															var v1779 = false;
															var v1780 = v1733;
															if v1734 {
																var v1781 = f32();
																var v1782 = f32();
																var v1783 = f32();
																var v1784 = f32();
																var v1785 = true;
																if (i32(v1719.x) >= i32(1u)) {
																	let v1786 = select(1f, (-1f), (v1710 < 0f));
																	let v1787 = select(1f, (-1f), (v1714 < 0f));
																	let v1788 = select(1f, (-1f), (v1718 < 0f));
																	let v1789 = (abs(v1710) - v1726);
																	let v1790 = (abs(v1714) - v1727);
																	let v1791 = (abs(v1718) - v1728);
																	let v1792 = max(v1789, 0f);
																	let v1793 = max(v1790, 0f);
																	let v1794 = max(v1791, 0f);
																	let v1795 = sqrt((((v1792 * v1792) + (v1793 * v1793)) + (v1794 * v1794)));
																	var v1796 = f32();
																	var v1797 = f32();
																	var v1798 = f32();
																	var v1799 = f32();
																	var v1800 = true;
																	if (!(v1795 > 1e-12f)) {
																		var v1801 = 0f;
																		var v1802 = v1787;
																		var v1803 = 0f;
																		var v1804 = v1790;
																		if select((!(v1790 >= v1791)), true, (!(v1790 >= v1789))) {
																			let v1805 = (!(v1789 >= v1791));
																			v1801 = select(0f, v1788, v1805);
																			v1802 = 0f;
																			v1803 = select(v1786, 0f, v1805);
																			v1804 = select(v1789, v1791, v1805);
																		}
																		v1796 = v1801;
																		v1797 = v1802;
																		v1798 = v1803;
																		v1799 = v1804;
																		v1800 = false;
																	}
																	var v1806 = v1796;
																	var v1807 = v1797;
																	var v1808 = v1798;
																	var v1809 = v1799;
																	if v1800 {
																		let v1810 = (1f / v1795);
																		v1806 = ((v1788 * v1794) * v1810);
																		v1807 = ((v1787 * v1793) * v1810);
																		v1808 = ((v1786 * v1792) * v1810);
																		v1809 = v1795;
																	}
																	v1781 = v1806;
																	v1782 = v1807;
																	v1783 = v1808;
																	v1784 = v1809;
																	v1785 = false;
																}
																var v1811 = false;
																var v1812 = v1733;
																if v1785 {
																	v1811 = true;
																	v1812 = (v1719.x != 0u);
																}
																v1775 = v1781;
																v1776 = v1782;
																v1777 = v1783;
																v1778 = v1784;
																v1779 = v1811;
																v1780 = v1812;
															}
															var v1813 = v1775;
															var v1814 = v1776;
															var v1815 = v1777;
															var v1816 = v1778;
															var v1817 = v1779;
															if v1780 {
																v1813 = v1728;
																v1814 = v1727;
																v1815 = v1726;
																v1816 = (((v1710 * v1726) + (v1714 * v1727)) + (v1718 * v1728));
																v1817 = false;
															}
															var v1818 = v1813;
															var v1819 = v1814;
															var v1820 = v1815;
															var v1821 = v1816;
															if v1817 {
																let v1822 = sqrt((((v1710 * v1710) + (v1714 * v1714)) + (v1718 * v1718)));
																let v1823 = (v1822 > 1e-12f);
																let v1824 = (1f / v1822);
																v1818 = select(0f, (v1718 * v1824), v1823);
																v1819 = select(1f, (v1714 * v1824), v1823);
																v1820 = select(0f, (v1710 * v1824), v1823);
																v1821 = (v1822 - v1726);
															}
															v1720 = v1818;
															v1721 = v1819;
															v1722 = v1820;
															v1723 = v1821;
															v1724 = false;
														}
														var v1825 = v1720;
														var v1826 = v1721;
														var v1827 = v1722;
														var v1828 = v1723;
														if v1724 {
															let v1829 = colliders_[v1699 + 3u];
															let v1830 = bitcast<f32>(v1829.x);
															let v1831 = bitcast<f32>(v1829.y);
															let v1832 = bitcast<f32>(v1829.z);
															let v1833 = bitcast<f32>(v1829.w);
															let v1834 = colliders_[v1699 + 4u];
															let v1835 = bitcast<f32>(v1834.x);
															let v1836 = bitcast<f32>(v1834.y);
															let v1837 = bitcast<f32>(v1834.z);
															let v1838 = bitcast<f32>(v1834.w);
															let v1839 = colliders_[v1699 + 5u];
															let v1840 = bitcast<f32>(v1839.x);
															let v1841 = colliders_[v1699 + 7u];
															let v1842 = bitcast<f32>(v1841.z);
															let v1843 = bitcast<f32>(v1841.w);
															let v1844 = colliders_[v1699 + 8u];
															let v1845 = bitcast<f32>(v1844.x);
															let v1846 = colliders_[v1699 + 6u];
															let v1847 = ((v1718 * bitcast<f32>(v1846.w)) + ((v1714 * bitcast<f32>(v1846.x)) + (v1710 * bitcast<f32>(v1839.y))));
															let v1848 = ((v1718 * bitcast<f32>(v1841.x)) + ((v1714 * bitcast<f32>(v1846.y)) + (v1710 * bitcast<f32>(v1839.z))));
															let v1849 = ((v1718 * bitcast<f32>(v1841.y)) + ((v1714 * bitcast<f32>(v1846.z)) + (v1710 * bitcast<f32>(v1839.w))));
															let v1850 = colliders_[v1699];
															let v1851 = pool_[v1850.x];
															let v1852 = pool_[v1850.x + 1u];
															let v1853 = (v1842 * max(max((bitcast<f32>(v1851.x) - v1847), ((v1847 - bitcast<f32>(v1852.x)) + 0f)), 0f));
															let v1854 = (v1843 * max(max((bitcast<f32>(v1851.y) - v1848), ((v1848 - bitcast<f32>(v1852.y)) + 0f)), 0f));
															let v1855 = (v1845 * max(max((bitcast<f32>(v1851.z) - v1849), ((v1849 - bitcast<f32>(v1852.z)) + 0f)), 0f));
															var v1856 = false;
															var v1857 = 0f;
															var v1858 = 0f;
															var v1859 = 0f;
															var v1860 = v1640;
															var v1861 = false;
															var v1862 = (((v1853 * v1853) + (v1854 * v1854)) + (v1855 * v1855));
															var v1863 = (v1852.w | (v1851.w << 3u));
															var v1864 = 3e+38f;
															var v1865 = 0u;
															var v1866 = bool();
															var v1867 = f32();
															var v1868 = f32();
															var v1869 = f32();
															var v1870 = f32();
															var v1871 = bool();
															var v1872 = f32();
															loop {
																let v1873 = v1856;
																let v1874 = v1857;
																let v1875 = v1858;
																let v1876 = v1859;
																let v1877 = v1860;
																let v1878 = v1861;
																let v1879 = v1862;
																let v1880 = v1863;
																let v1881 = v1864;
																let v1882 = v1865;
																let v1883 = (v1879 < v1877);
																let v1884 = (v1880 & 7u);
																var v1885 = v1879;
																var v1886 = v1880;
																var v1887 = v1881;
																var v1888 = v1882;
																var v1889 = v1883;
																var v1890 = v1884;
																if (v1883 & (v1884 == 0u)) {
																	var v1891 = v1882;
																	var v1892 = v1881;
																	var v1893 = v1880;
																	var v1894 = f32();
																	var v1895 = u32();
																	var v1896 = bool();
																	var v1897 = u32();
																	var v1898 = u32();
																	var v1899 = f32();
																	loop {
																		let v1900 = v1891;
																		let v1901 = v1892;
																		let v1902 = v1893;
																		let v1903 = v1850.x + (v1902 >> 3u) * 2u;
																		let v1904 = pool_[v1903];
																		let v1905 = pool_[v1903 + 1u];
																		let v1906 = (v1905.w | (v1904.w << 3u));
																		let v1907 = (v1842 * max(max((bitcast<f32>(v1904.x) - v1847), ((v1847 - bitcast<f32>(v1905.x)) + 0f)), 0f));
																		let v1908 = (v1843 * max(max((bitcast<f32>(v1904.y) - v1848), ((v1848 - bitcast<f32>(v1905.y)) + 0f)), 0f));
																		let v1909 = (v1845 * max(max((bitcast<f32>(v1904.z) - v1849), ((v1849 - bitcast<f32>(v1905.z)) + 0f)), 0f));
																		let v1910 = (((v1907 * v1907) + (v1908 * v1908)) + (v1909 * v1909));
																		let v1911 = pool_[v1903 + 2u];
																		let v1912 = pool_[v1903 + 3u];
																		let v1913 = (v1912.w | (v1911.w << 3u));
																		let v1914 = (v1842 * max(max((bitcast<f32>(v1911.x) - v1847), ((v1847 - bitcast<f32>(v1912.x)) + 0f)), 0f));
																		let v1915 = (v1843 * max(max((bitcast<f32>(v1911.y) - v1848), ((v1848 - bitcast<f32>(v1912.y)) + 0f)), 0f));
																		let v1916 = (v1845 * max(max((bitcast<f32>(v1911.z) - v1849), ((v1849 - bitcast<f32>(v1912.z)) + 0f)), 0f));
																		let v1917 = (((v1914 * v1914) + (v1915 * v1915)) + (v1916 * v1916));
																		let v1918 = (v1910 <= v1917);
																		let v1919 = select(v1910, v1917, v1918);
																		let v1920 = select(v1913, v1906, v1918);
																		let v1921 = select(v1917, v1910, v1918);
																		var v1922 = f32();
																		var v1923 = true;
																		if (!(v1919 < v1877)) {
																			v1922 = min(v1919, v1901);
																			v1923 = false;
																		}
																		var v1924 = v1922;
																		var v1925 = v1900;
																		if v1923 {
																			stack[v1900 * 2u] = select(v1906, v1913, v1918);
																			stack[v1900 * 2u + 1u] = bitcast<u32>(v1919);
																			v1924 = v1901;
																			v1925 = (v1900 + 1u);
																		}
																		let v1926 = (v1921 < v1877);
																		let v1927 = (v1920 & 7u);
																		if (!(v1926 & (v1927 == 0u))) {
																			v1894 = v1924;
																			v1895 = v1925;
																			v1896 = v1926;
																			v1897 = v1927;
																			v1898 = v1920;
																			v1899 = v1921;
																			break;
																		}
																		else {
																			v1891 = v1925;
																			v1892 = v1924;
																			v1893 = v1920;
																			continue;
																		}
																	}
																	v1885 = v1899;
																	v1886 = v1898;
																	v1887 = v1894;
																	v1888 = v1895;
																	v1889 = v1896;
																	v1890 = v1897;
																}
																var v1928 = f32();
																var v1929 = true;
																if (!v1889) {
																	v1928 = min(v1885, v1887);
																	v1929 = false;
																}
																var v1930 = v1873;
																var v1931 = v1874;
																var v1932 = v1875;
																var v1933 = v1876;
																var v1934 = v1877;
																var v1935 = v1878;
																var v1936 = v1928;
																if v1929 {
																	var v1937 = v1878;
																	var v1938 = v1877;
																	var v1939 = v1876;
																	var v1940 = v1875;
																	var v1941 = v1874;
																	var v1942 = v1873;
																	if (v1890 != 0u) {
																		let v1943 = (v1886 >> 3u);
																		let v1944 = colliders_[v1699];
																		var v1945 = 0u;
																		var v1946 = v1877;
																		var v1947 = v1876;
																		var v1948 = v1875;
																		var v1949 = v1874;
																		var v1950 = v1873;
																		var v1951 = bool();
																		var v1952 = f32();
																		var v1953 = f32();
																		var v1954 = f32();
																		var v1955 = f32();
																		loop {
																			let v1956 = v1945;
																			let v1957 = v1946;
																			let v1958 = v1947;
																			let v1959 = v1948;
																			let v1960 = v1949;
																			let v1961 = v1950;
																			let v1962 = v1944.z + u32(i32(((v1956 + v1943) * 48u)) >> 4u);
																			let v1963 = pool_[v1962];
																			let v1964 = (bitcast<f32>(v1963.x) - v1847);
																			let v1965 = (bitcast<f32>(v1963.y) - v1848);
																			let v1966 = (bitcast<f32>(v1963.z) - v1849);
																			let v1967 = pool_[v1962 + 1u];
																			let v1968 = (bitcast<f32>(v1967.x) - v1847);
																			let v1969 = (bitcast<f32>(v1967.y) - v1848);
																			let v1970 = (bitcast<f32>(v1967.z) - v1849);
																			let v1971 = pool_[v1962 + 2u];
																			let v1972 = (bitcast<f32>(v1971.x) - v1847);
																			let v1973 = (bitcast<f32>(v1971.y) - v1848);
																			let v1974 = (bitcast<f32>(v1971.z) - v1849);
																			let v1975 = (v1842 * max(max(min(min(v1964, v1968), v1972), (0f - max(max(v1964, v1968), v1972))), 0f));
																			let v1976 = (v1843 * max(max(min(min(v1965, v1969), v1973), (0f - max(max(v1965, v1969), v1973))), 0f));
																			let v1977 = (v1845 * max(max(min(min(v1966, v1970), v1974), (0f - max(max(v1966, v1970), v1974))), 0f));
																			var v1978 = v1961;
																			var v1979 = v1960;
																			var v1980 = v1959;
																			var v1981 = v1958;
																			var v1982 = v1957;
																			if (!((((v1975 * v1975) + (v1976 * v1976)) + (v1977 * v1977)) >= v1957)) {
																				let v1983 = (((v1830 * v1964) + (v1833 * v1965)) + (v1837 * v1966));
																				let v1984 = (((v1831 * v1964) + (v1835 * v1965)) + (v1838 * v1966));
																				let v1985 = (((v1832 * v1964) + (v1836 * v1965)) + (v1840 * v1966));
																				let v1986 = (((v1830 * v1968) + (v1833 * v1969)) + (v1837 * v1970));
																				let v1987 = (((v1831 * v1968) + (v1835 * v1969)) + (v1838 * v1970));
																				let v1988 = (((v1832 * v1968) + (v1836 * v1969)) + (v1840 * v1970));
																				let v1989 = (((v1830 * v1972) + (v1833 * v1973)) + (v1837 * v1974));
																				let v1990 = (((v1831 * v1972) + (v1835 * v1973)) + (v1838 * v1974));
																				let v1991 = (((v1832 * v1972) + (v1836 * v1973)) + (v1840 * v1974));
																				let v1992 = (v1986 - v1983);
																				let v1993 = (v1987 - v1984);
																				let v1994 = (v1988 - v1985);
																				let v1995 = (v1989 - v1986);
																				let v1996 = (v1990 - v1987);
																				let v1997 = (v1991 - v1988);
																				let v1998 = (v1983 - v1989);
																				let v1999 = (v1984 - v1990);
																				let v2000 = (v1985 - v1991);
																				let v2001 = ((v1993 * v1997) - (v1994 * v1996));
																				let v2002 = ((v1994 * v1995) - (v1992 * v1997));
																				let v2003 = ((v1992 * v1996) - (v1993 * v1995));
																				let v2004 = inverseSqrt((((v2003 * v2003) + ((v2001 * v2001) + (v2002 * v2002))) + 1e-30f));
																				let v2005 = (v2001 * v2004);
																				let v2006 = (v2002 * v2004);
																				let v2007 = (v2003 * v2004);
																				let v2008 = ((v1985 * v2007) + ((v1983 * v2005) + (v1984 * v2006)));
																				let v2009 = (-v2008);
																				var v2010 = v1957;
																				var v2011 = v1958;
																				var v2012 = v1959;
																				var v2013 = v1960;
																				var v2014 = v1961;
																				if (!((v2008 * v2008) >= v1957)) {
																					let v2015 = ((((((v1983 * v1993) - (v1984 * v1992)) * v2007) + ((((v1984 * v1994) - (v1985 * v1993)) * v2005) + (((v1985 * v1992) - (v1983 * v1994)) * v2006))) > 0f) & (((((v1986 * v1996) - (v1987 * v1995)) * v2007) + ((((v1987 * v1997) - (v1988 * v1996)) * v2005) + (((v1988 * v1995) - (v1986 * v1997)) * v2006))) > 0f));
																					let v2016 = ((((((v1989 * v1999) - (v1990 * v1998)) * v2007) + ((((v1990 * v2000) - (v1991 * v1999)) * v2005) + (((v1991 * v1998) - (v1989 * v2000)) * v2006))) > 0f) & v2015);
																					var v2017 = f32();
																					var v2018 = f32();
																					var v2019 = f32();
																					var v2020 = false;
																					var v2021 = true;
																					if (!v2016) {
																						let v2022 = min(max(((-((v1985 * v1994) + ((v1983 * v1992) + (v1984 * v1993)))) / ((v1994 * v1994) + ((v1992 * v1992) + (v1993 * v1993)))), 0f), 1f);
																						let v2023 = (v1983 + (v1992 * v2022));
																						let v2024 = (v1984 + (v1993 * v2022));
																						let v2025 = (v1985 + (v1994 * v2022));
																						let v2026 = min(max(((-((v1988 * v1997) + ((v1986 * v1995) + (v1987 * v1996)))) / ((v1997 * v1997) + ((v1995 * v1995) + (v1996 * v1996)))), 0f), 1f);
																						let v2027 = (v1986 + (v1995 * v2026));
																						let v2028 = (v1987 + (v1996 * v2026));
																						let v2029 = (v1988 + (v1997 * v2026));
																						let v2030 = (((v2025 * v2025) + ((v2023 * v2023) + (v2024 * v2024))) < ((v2029 * v2029) + ((v2027 * v2027) + (v2028 * v2028))));
																						let v2031 = select(v2027, v2023, v2030);
																						let v2032 = select(v2028, v2024, v2030);
																						let v2033 = select(v2029, v2025, v2030);
																						let v2034 = min(max(((-((v1991 * v2000) + ((v1989 * v1998) + (v1990 * v1999)))) / ((v2000 * v2000) + ((v1998 * v1998) + (v1999 * v1999)))), 0f), 1f);
																						let v2035 = (v1989 + (v1998 * v2034));
																						let v2036 = (v1990 + (v1999 * v2034));
																						let v2037 = (v1991 + (v2000 * v2034));
																						let v2038 = (((v2033 * v2033) + ((v2031 * v2031) + (v2032 * v2032))) < ((v2037 * v2037) + ((v2035 * v2035) + (v2036 * v2036))));
																						let v2039 = select(v2035, v2031, v2038);
																						let v2040 = select(v2036, v2032, v2038);
																						let v2041 = select(v2037, v2033, v2038);
																						v2017 = (-v2041);
																						v2018 = (-v2040);
																						v2019 = (-v2039);
																						v2020 = (((v2041 * v2041) + ((v2039 * v2039) + (v2040 * v2040))) < v1957);
																						v2021 = false;
																					}
																					var v2042 = v2017;
																					var v2043 = v2018;
																					var v2044 = v2019;
																					var v2045 = v2020;
																					if v2021 {
																						v2042 = (v2007 * v2009);
																						v2043 = (v2006 * v2009);
																						v2044 = (v2005 * v2009);
																						v2045 = true;
																					}
																					var v2046 = v1957;
																					var v2047 = v1958;
																					var v2048 = v1959;
																					var v2049 = v1960;
																					var v2050 = v1961;
																					if v2045 {
																						let v2051 = (((v2044 * v2044) + (v2043 * v2043)) + (v2042 * v2042));
																						let v2052 = (v2051 > 1e-24f);
																						v2046 = v2051;
																						v2047 = select(v2005, v2044, v2052);
																						v2048 = select(v2006, v2043, v2052);
																						v2049 = select(v2007, v2042, v2052);
																						v2050 = true;
																					}
																					v2010 = v2046;
																					v2011 = v2047;
																					v2012 = v2048;
																					v2013 = v2049;
																					v2014 = v2050;
																				}
																				v1978 = v2014;
																				v1979 = v2013;
																				v1980 = v2012;
																				v1981 = v2011;
																				v1982 = v2010;
																			}
																			let v2053 = (v1956 + 1u);
																			if (v2053 == v1890) {
																				v1951 = v1978;
																				v1952 = v1979;
																				v1953 = v1980;
																				v1954 = v1981;
																				v1955 = v1982;
																				break;
																			}
																			else {
																				v1945 = v2053;
																				v1946 = v1982;
																				v1947 = v1981;
																				v1948 = v1980;
																				v1949 = v1979;
																				v1950 = v1978;
																				continue;
																			}
																		}
																		v1937 = true;
																		v1938 = v1955;
																		v1939 = v1954;
																		v1940 = v1953;
																		v1941 = v1952;
																		v1942 = v1951;
																	}
																	v1930 = v1942;
																	v1931 = v1941;
																	v1932 = v1940;
																	v1933 = v1939;
																	v1934 = v1938;
																	v1935 = v1937;
																	v1936 = v1887;
																}
																var v2054 = u32();
																var v2055 = u32();
																var v2056 = f32();
																var v2057 = true;
																if (v1888 != 0u) {
																	let v2058 = (v1888 + 4294967295u);
																	let v2059 = stack[v2058 * 2u];
																	let v2060 = stack[v2058 * 2u + 1u];
																	v2054 = v2058;
																	v2055 = v2059;
																	v2056 = bitcast<f32>(v2060);
																	v2057 = false;
																}
																if v2057 {
																	v1866 = v1930;
																	v1867 = v1931;
																	v1868 = v1932;
																	v1869 = v1933;
																	v1870 = v1934;
																	v1871 = v1935;
																	v1872 = v1936;
																	break;
																}
																else {
																	v1856 = v1930;
																	v1857 = v1931;
																	v1858 = v1932;
																	v1859 = v1933;
																	v1860 = v1934;
																	v1861 = v1935;
																	v1862 = v2056;
																	v1863 = v2055;
																	v1864 = v1936;
																	v1865 = v2054;
																	continue;
																}
															}
															let v2061 = inverseSqrt((((v1867 * v1867) + ((v1868 * v1868) + (v1869 * v1869))) + 1e-30f));
															v1825 = (v1867 * v2061);
															v1826 = (v1868 * v2061);
															v1827 = (v1869 * v2061);
															v1828 = select(select(max(sqrt(v1872), v1635), v1635, v1871), sqrt(v1870), v1866);
														}
														var v2062 = v1698;
														if (v1828 < v1635) {
															let v2063 = ((v1630 * (((v1709 * v1827) + (v1713 * v1826)) + (v1717 * v1825))) + ((v1628 * (((v1706 * v1827) + (v1711 * v1826)) + (v1715 * v1825))) + (v1629 * (((v1707 * v1827) + (v1712 * v1826)) + (v1716 * v1825)))));
															v2062 = (v1698 | ((v1828 + v2063) < v1224));
														}
														let v2064 = (v1697 + 1u);
														if (v2064 == v1661) {
															v1696 = v2062;
															break;
														}
														else {
															v1694 = v2064;
															v1695 = v2062;
															continue;
														}
													}
													v1692 = v1696;
												}
												var v2065 = u32();
												var v2066 = u32();
												var v2067 = f32();
												var v2068 = true;
												if (v1659 != 0u) {
													let v2069 = (v1659 + 4294967295u);
													let v2070 = stack[v2069 * 2u + 64u];
													let v2071 = stack[v2069 * 2u + 65u];
													v2065 = v2069;
													v2066 = v2070;
													v2067 = bitcast<f32>(v2071);
													v2068 = false;
												}
												if v2068 {
													v1651 = v1692;
													break;
												}
												else {
													v1647 = v1692;
													v1648 = v2067;
													v1649 = v2066;
													v1650 = v2065;
													continue;
												}
											}
											v1641 = v1651;
										}
										v1636 = v1641;
									}
									v1631 = v1636;
								}
								var v2072 = v1274;
								var v2073 = v1274;
								var v2074 = 1u;
								var v2075 = false;
								if v1631 {
									var v2076 = v1274;
									var v2077 = 2u;
									var v2078 = false;
									if (!select((v1274 == 1f), true, ((v1389 - v1208) > v1276))) {
										v2076 = min((v1274 + (max((v1389 - v1225), v1225) / v1265)), 1f);
										v2077 = 0u;
										v2078 = true;
									}
									v2072 = v1273;
									v2073 = v2076;
									v2074 = v2077;
									v2075 = v2078;
								}
								v1623 = v2075;
								v1624 = v2074;
								v1625 = v2073;
								v1626 = v2072;
							}
							var v2079 = u32();
							var v2080 = v1624;
							var v2081 = true;
							if v1623 {
								let v2082 = (v1275 + 1u);
								v2079 = v2082;
								v2080 = 2u;
								v2081 = (v2082 == 48u);
							}
							if v2081 {
								v1271 = v2080;
								v1272 = v1626;
								break;
							}
							else {
								v1268 = v1626;
								v1269 = v1625;
								v1270 = v2079;
								continue;
							}
						}
						var v2083 = v1272;
						if (v1271 == 2u) {
							var v2084 = bool();
							var v2085 = true;
							if v1267 {
								let v2086 = drains_[v1231 + 2u];
								let v2087 = bitcast<f32>(v2086.y);
								let v2088 = bitcast<f32>(v2086.z);
								let v2089 = bitcast<f32>(v2086.w);
								var v2090 = f32();
								var v2091 = false;
								var v2092 = true;
								if (i32(v1266.x) >= i32(2u)) {
									var v2093 = f32();
									var v2094 = false;
									var v2095 = true;
									if (i32(v1266.x) >= i32(3u)) {
										var v2096 = f32();
										var v2097 = true;
										if (v1266.x == 3u) {
											let v2098 = (v1260 - min(max(v1260, (v2087 - v2088)), (v2088 - v2087)));
											v2096 = (sqrt(((v1261 * v1261) + ((v1259 * v1259) + (v2098 * v2098)))) - v2087);
											v2097 = false;
										}
										v2093 = v2096;
										v2094 = v2097;
										v2095 = false;
									}
									var v2099 = v2093;
									if v2095 {
										let v2100 = (abs(sqrt(((v1259 * v1259) + (v1261 * v1261)))) - v2087);
										let v2101 = (abs(v1260) - v2088);
										let v2102 = max(v2100, 0f);
										let v2103 = max(v2101, 0f);
										let v2104 = sqrt(((v2102 * v2102) + (v2103 * v2103)));
										var v2105 = v2104;
										if (!(v2104 > 1e-12f)) {
											v2105 = select(v2101, select((-1e+30f), v2100, (v2100 >= (-1e+30f))), ((!(v2101 >= v2100)) | (!(v2101 >= (-1e+30f)))));
										}
										v2099 = v2105;
									}
									v2090 = v2099;
									v2091 = v2094;
									v2092 = false;
								}
								var v2106 = v2090;
								var v2107 = false;
								var v2108 = v2091;
								if v2092 {
									var v2109 = f32();
									var v2110 = true;
									if (i32(v1266.x) >= i32(1u)) {
										let v2111 = (abs(v1259) - v2087);
										let v2112 = (abs(v1260) - v2088);
										let v2113 = (abs(v1261) - v2089);
										let v2114 = max(v2111, 0f);
										let v2115 = max(v2112, 0f);
										let v2116 = max(v2113, 0f);
										let v2117 = sqrt((((v2114 * v2114) + (v2115 * v2115)) + (v2116 * v2116)));
										var v2118 = v2117;
										if (!(v2117 > 1e-12f)) {
											v2118 = select(v2112, select(v2113, v2111, (v2111 >= v2113)), select((!(v2112 >= v2113)), true, (!(v2112 >= v2111))));
										}
										v2109 = v2118;
										v2110 = false;
									}
									var v2119 = false;
									var v2120 = v2091;
									if v2110 {
										v2119 = true;
										v2120 = (v1266.x != 0u);
									}
									v2106 = v2109;
									v2107 = v2119;
									v2108 = v2120;
								}
								var v2121 = v2106;
								var v2122 = v2107;
								if v2108 {
									v2121 = (((v1259 * v2087) + (v1260 * v2088)) + (v1261 * v2089));
									v2122 = false;
								}
								var v2123 = v2121;
								if v2122 {
									v2123 = (sqrt((((v1259 * v1259) + (v1260 * v1260)) + (v1261 * v1261))) - v2087);
								}
								v2084 = (v2123 <= 0f);
								v2085 = false;
							}
							var v2124 = v2084;
							if v2085 {
								let v2125 = drains_[v1231 + 5u];
								let v2126 = drains_[v1231 + 6u];
								let v2127 = drains_[v1231 + 7u];
								let v2128 = (((v1259 * bitcast<f32>(v2125.y)) + (v1260 * bitcast<f32>(v2126.x))) + (v1261 * bitcast<f32>(v2126.w)));
								let v2129 = (((v1259 * bitcast<f32>(v2125.z)) + (v1260 * bitcast<f32>(v2126.y))) + (v1261 * bitcast<f32>(v2127.x)));
								let v2130 = (((v1259 * bitcast<f32>(v2125.w)) + (v1260 * bitcast<f32>(v2126.z))) + (v1261 * bitcast<f32>(v2127.y)));
								let v2131 = drains_[v1231];
								let v2132 = pool_[v2131.x + 1u];
								let v2133 = bitcast<f32>(v2132.x);
								let v2134 = bitcast<f32>(v2132.y);
								let v2135 = bitcast<f32>(v2132.z);
								let v2136 = drains_[v1231 + 8u];
								var v2137 = false;
								if (v2136.y != 0u) {
									let v2138 = pool_[v2131.x];
									let v2139 = (bitcast<f32>(v2138.z) - v2130);
									let v2140 = max(max(v2139, (v2130 - v2135)), 0f);
									let v2141 = (bitcast<f32>(v2138.y) - v2129);
									let v2142 = max(max(v2141, (v2129 - v2134)), 0f);
									let v2143 = (bitcast<f32>(v2138.x) - v2128);
									let v2144 = max(max(v2143, (v2128 - v2133)), 0f);
									var v2145 = false;
									if (!(((v2140 * v2140) + ((v2142 * v2142) + (v2144 * v2144))) > 0f)) {
										let v2146 = drains_[v1231 + 1u];
										var v2147 = bool();
										var v2148 = true;
										if (v2146.z != 0u) {
											stack[0u] = 0u;
											var v2149 = 1u;
											var v2150 = 0f;
											var v2151 = f32();
											loop {
												let v2152 = v2149;
												let v2153 = v2150;
												let v2154 = (v2152 + 4294967295u);
												let v2155 = stack[v2154];
												let v2156 = v2146.z + v2155 * 2u;
												let v2157 = pool_[v2156];
												let v2158 = (bitcast<f32>(v2157.x) - v2128);
												let v2159 = (bitcast<f32>(v2157.y) - v2129);
												let v2160 = (bitcast<f32>(v2157.z) - v2130);
												let v2161 = (((v2158 * v2158) + (v2159 * v2159)) + (v2160 * v2160));
												var v2162 = u32();
												var v2163 = f32();
												var v2164 = true;
												if (!(v2161 > bitcast<f32>(v2157.w))) {
													let v2165 = v2131.x + v2155 * 2u;
													let v2166 = pool_[v2165];
													let v2167 = pool_[v2165 + 1u];
													var v2168 = v2154;
													if (v2167.w == 0u) {
														stack[v2154] = v2166.w;
														stack[v2152] = (v2166.w + 1u);
														v2168 = (v2152 + 1u);
													}
													let v2169 = (v2166.w * 3u);
													let v2170 = ((v2167.w + v2166.w) * 3u);
													var v2171 = v2153;
													if (v2169 < v2170) {
														let v2172 = drains_[v1231];
														var v2173 = v2153;
														var v2174 = v2169;
														var v2175 = f32();
														loop {
															let v2176 = v2173;
															let v2177 = v2174;
															let v2178 = v2172.z + v2177;
															let v2179 = pool_[v2178];
															let v2180 = (bitcast<f32>(v2179.x) - v2128);
															let v2181 = (bitcast<f32>(v2179.y) - v2129);
															let v2182 = (bitcast<f32>(v2179.z) - v2130);
															let v2183 = inverseSqrt(((((v2180 * v2180) + (v2181 * v2181)) + (v2182 * v2182)) + 1e-30f));
															let v2184 = (v2180 * v2183);
															let v2185 = (v2181 * v2183);
															let v2186 = (v2182 * v2183);
															let v2187 = pool_[v2178 + 1u];
															let v2188 = (bitcast<f32>(v2187.x) - v2128);
															let v2189 = (bitcast<f32>(v2187.y) - v2129);
															let v2190 = (bitcast<f32>(v2187.z) - v2130);
															let v2191 = inverseSqrt(((((v2188 * v2188) + (v2189 * v2189)) + (v2190 * v2190)) + 1e-30f));
															let v2192 = (v2188 * v2191);
															let v2193 = (v2189 * v2191);
															let v2194 = (v2190 * v2191);
															let v2195 = pool_[v2178 + 2u];
															let v2196 = (bitcast<f32>(v2195.x) - v2128);
															let v2197 = (bitcast<f32>(v2195.y) - v2129);
															let v2198 = (bitcast<f32>(v2195.z) - v2130);
															let v2199 = inverseSqrt(((((v2196 * v2196) + (v2197 * v2197)) + (v2198 * v2198)) + 1e-30f));
															let v2200 = (v2196 * v2199);
															let v2201 = (v2197 * v2199);
															let v2202 = (v2198 * v2199);
															let v2203 = ((v2186 * ((v2192 * v2201) - (v2193 * v2200))) + ((v2184 * ((v2193 * v2202) - (v2194 * v2201))) + (v2185 * ((v2194 * v2200) - (v2192 * v2202)))));
															let v2204 = (((v2186 * v2202) + ((v2184 * v2200) + (v2185 * v2201))) + ((((v2186 * v2194) + ((v2184 * v2192) + (v2185 * v2193))) + 1f) + ((v2194 * v2202) + ((v2192 * v2200) + (v2193 * v2201)))));
															var v2205 = 0f;
															if (!((v2203 == 0f) & (v2204 >= 0f))) {
																v2205 = (atan2(v2203, v2204) * 2f);
															}
															let v2206 = (v2176 + v2205);
															let v2207 = (v2177 + 3u);
															if (v2207 >= v2170) {
																v2175 = v2206;
																break;
															}
															else {
																v2173 = v2206;
																v2174 = v2207;
																continue;
															}
														}
														v2171 = v2175;
													}
													v2162 = v2168;
													v2163 = v2171;
													v2164 = false;
												}
												var v2208 = v2163;
												var v2209 = v2162;
												if v2164 {
													let v2210 = pool_[v2156 + 1u];
													let v2211 = inverseSqrt((v2161 + 1e-30f));
													v2208 = (v2153 + (((bitcast<f32>(v2210.z) * (v2160 * v2211)) + ((bitcast<f32>(v2210.x) * (v2158 * v2211)) + (bitcast<f32>(v2210.y) * (v2159 * v2211)))) / v2161));
													v2209 = v2154;
												}
												if (v2209 == 0u) {
													v2151 = v2208;
													break;
												}
												else {
													v2149 = v2209;
													v2150 = v2208;
													continue;
												}
											}
											v2147 = (((v2151 * 0.07957747f) * f32(i32(v2136.y))) > 0.5f);
											v2148 = false;
										}
										var v2212 = v2147;
										if v2148 {
											let v2213 = inverseSqrt(1.0927265f);
											let v2214 = (v2213 * 0.1373f);
											let v2215 = (v2213 * 0.2718f);
											let v2216 = (abs(v2215) < 0.7f);
											let v2217 = select(1f, 0f, v2216);
											let v2218 = select(0f, 1f, v2216);
											let v2219 = ((v2213 * v2218) - (v2215 * 0f));
											let v2220 = ((v2215 * v2217) - (v2214 * v2218));
											let v2221 = ((v2214 * 0f) - (v2213 * v2217));
											let v2222 = inverseSqrt((((v2221 * v2221) + ((v2219 * v2219) + (v2220 * v2220))) + 1e-30f));
											let v2223 = (v2222 * v2219);
											let v2224 = (v2222 * v2220);
											let v2225 = (v2222 * v2221);
											let v2226 = ((v2215 * v2224) - (v2213 * v2225));
											let v2227 = ((v2214 * v2225) - (v2215 * v2223));
											let v2228 = ((v2213 * v2223) - (v2214 * v2224));
											let v2229 = pool_[v2131.x];
											let v2230 = pool_[v2131.x + 1u];
											let v2231 = (v2143 * 7.2833214f);
											let v2232 = (v2139 * 3.6791756f);
											let v2233 = (v2134 - v2129);
											let v2234 = ((v2133 - v2128) * 7.2833214f);
											let v2235 = ((v2135 - v2130) * 3.6791756f);
											var v2236 = 0u;
											var v2237 = (max(max(min(v2231, v2234), min(v2141, v2233)), max(min(v2232, v2235), 0f)) - (min(min(max(v2231, v2234), max(v2141, v2233)), max(v2232, v2235)) * 1.0001f));
											var v2238 = ((v2229.w << 3u) | v2230.w);
											var v2239 = 0u;
											var v2240 = u32();
											loop {
												let v2241 = v2236;
												let v2242 = v2237;
												let v2243 = v2238;
												let v2244 = v2239;
												let v2245 = (v2242 < 1e-30f);
												let v2246 = (v2243 & 7u);
												var v2247 = v2243;
												var v2248 = v2244;
												var v2249 = v2245;
												var v2250 = v2246;
												if (v2245 & (v2246 == 0u)) {
													var v2251 = v2244;
													var v2252 = v2243;
													var v2253 = u32();
													var v2254 = bool();
													var v2255 = u32();
													var v2256 = u32();
													loop {
														let v2257 = v2251;
														let v2258 = v2252;
														let v2259 = v2131.x + (v2258 >> 3u) * 2u;
														let v2260 = pool_[v2259];
														let v2261 = pool_[v2259 + 1u];
														let v2262 = (v2261.w | (v2260.w << 3u));
														let v2263 = (bitcast<f32>(v2260.y) - v2129);
														let v2264 = ((bitcast<f32>(v2260.x) - v2128) * 7.2833214f);
														let v2265 = ((bitcast<f32>(v2260.z) - v2130) * 3.6791756f);
														let v2266 = (bitcast<f32>(v2261.y) - v2129);
														let v2267 = ((bitcast<f32>(v2261.x) - v2128) * 7.2833214f);
														let v2268 = ((bitcast<f32>(v2261.z) - v2130) * 3.6791756f);
														let v2269 = (max(max(min(v2264, v2267), min(v2263, v2266)), max(min(v2265, v2268), 0f)) - (min(min(max(v2264, v2267), max(v2263, v2266)), max(v2265, v2268)) * 1.0001f));
														let v2270 = pool_[v2259 + 2u];
														let v2271 = pool_[v2259 + 3u];
														let v2272 = (v2271.w | (v2270.w << 3u));
														let v2273 = (bitcast<f32>(v2270.y) - v2129);
														let v2274 = ((bitcast<f32>(v2270.x) - v2128) * 7.2833214f);
														let v2275 = ((bitcast<f32>(v2270.z) - v2130) * 3.6791756f);
														let v2276 = (bitcast<f32>(v2271.y) - v2129);
														let v2277 = ((bitcast<f32>(v2271.x) - v2128) * 7.2833214f);
														let v2278 = ((bitcast<f32>(v2271.z) - v2130) * 3.6791756f);
														let v2279 = (max(max(min(v2274, v2277), min(v2273, v2276)), max(min(v2275, v2278), 0f)) - (min(min(max(v2274, v2277), max(v2273, v2276)), max(v2275, v2278)) * 1.0001f));
														let v2280 = (v2269 <= v2279);
														let v2281 = select(v2269, v2279, v2280);
														let v2282 = select(v2272, v2262, v2280);
														let v2283 = select(v2279, v2269, v2280);
														var v2284 = v2257;
														if (v2281 < 1e-30f) {
															stack[v2257 * 2u] = select(v2262, v2272, v2280);
															stack[v2257 * 2u + 1u] = bitcast<u32>(v2281);
															v2284 = (v2257 + 1u);
														}
														let v2285 = (v2283 < 1e-30f);
														let v2286 = (v2282 & 7u);
														if (!(v2285 & (v2286 == 0u))) {
															v2253 = v2284;
															v2254 = v2285;
															v2255 = v2286;
															v2256 = v2282;
															break;
														}
														else {
															v2251 = v2284;
															v2252 = v2282;
															continue;
														}
													}
													v2247 = v2256;
													v2248 = v2253;
													v2249 = v2254;
													v2250 = v2255;
												}
												var v2287 = v2241;
												if (v2249 & (v2250 != 0u)) {
													let v2288 = (v2247 >> 3u);
													let v2289 = drains_[v1231];
													var v2290 = 0u;
													var v2291 = v2241;
													var v2292 = u32();
													loop {
														let v2293 = v2290;
														let v2294 = v2291;
														let v2295 = v2289.z + u32(i32(((v2293 + v2288) * 48u)) >> 4u);
														let v2296 = pool_[v2295];
														let v2297 = (bitcast<f32>(v2296.x) - v2128);
														let v2298 = (bitcast<f32>(v2296.y) - v2129);
														let v2299 = (bitcast<f32>(v2296.z) - v2130);
														let v2300 = (((v2223 * v2297) + (v2224 * v2298)) + (v2225 * v2299));
														let v2301 = (((v2214 * v2297) + (v2213 * v2298)) + (v2215 * v2299));
														let v2302 = (((v2226 * v2297) + (v2227 * v2298)) + (v2228 * v2299));
														let v2303 = pool_[v2295 + 1u];
														let v2304 = (bitcast<f32>(v2303.x) - v2128);
														let v2305 = (bitcast<f32>(v2303.y) - v2129);
														let v2306 = (bitcast<f32>(v2303.z) - v2130);
														let v2307 = (((v2223 * v2304) + (v2224 * v2305)) + (v2225 * v2306));
														let v2308 = (((v2214 * v2304) + (v2213 * v2305)) + (v2215 * v2306));
														let v2309 = (((v2226 * v2304) + (v2227 * v2305)) + (v2228 * v2306));
														let v2310 = pool_[v2295 + 2u];
														let v2311 = (bitcast<f32>(v2310.x) - v2128);
														let v2312 = (bitcast<f32>(v2310.y) - v2129);
														let v2313 = (bitcast<f32>(v2310.z) - v2130);
														let v2314 = (((v2223 * v2311) + (v2224 * v2312)) + (v2225 * v2313));
														let v2315 = (((v2214 * v2311) + (v2213 * v2312)) + (v2215 * v2313));
														let v2316 = (((v2226 * v2311) + (v2227 * v2312)) + (v2228 * v2313));
														var v2317 = true;
														if (!(v2300 > v2307)) {
															v2317 = ((v2300 == v2307) & (v2302 > v2309));
														}
														let v2318 = (v2317 != ((select(v2302, v2309, v2317) * select(v2307, v2300, v2317)) > (select(v2300, v2307, v2317) * select(v2309, v2302, v2317))));
														var v2319 = true;
														if (!(v2307 > v2314)) {
															v2319 = ((v2307 == v2314) & (v2309 > v2316));
														}
														var v2320 = v2294;
														if (!(v2318 != (v2319 != ((select(v2309, v2316, v2319) * select(v2314, v2307, v2319)) > (select(v2307, v2314, v2319) * select(v2316, v2309, v2319)))))) {
															var v2321 = true;
															if (!(v2314 > v2300)) {
																v2321 = ((v2314 == v2300) & (v2316 > v2302));
															}
															var v2322 = v2294;
															if (!(v2318 != (v2321 != ((select(v2316, v2302, v2321) * select(v2300, v2314, v2321)) > (select(v2314, v2300, v2321) * select(v2302, v2316, v2321)))))) {
																let v2323 = (v2307 - v2300);
																let v2324 = (v2308 - v2301);
																let v2325 = (v2309 - v2302);
																let v2326 = (v2314 - v2300);
																let v2327 = (v2315 - v2301);
																let v2328 = (v2316 - v2302);
																let v2329 = ((!(((v2302 * ((v2323 * v2327) - (v2324 * v2326))) + ((v2300 * ((v2324 * v2328) - (v2325 * v2327))) + (v2301 * ((v2325 * v2326) - (v2323 * v2328))))) > 0f)) != v2318);
																v2322 = (select(0u, select(4294967295u, 1u, v2318), v2329) + v2294);
															}
															v2320 = v2322;
														}
														let v2330 = (v2293 + 1u);
														if (v2330 == v2250) {
															v2292 = v2320;
															break;
														}
														else {
															v2290 = v2330;
															v2291 = v2320;
															continue;
														}
													}
													v2287 = v2292;
												}
												var v2331 = u32();
												var v2332 = u32();
												var v2333 = f32();
												var v2334 = true;
												if (v2248 != 0u) {
													let v2335 = (v2248 + 4294967295u);
													let v2336 = stack[v2335 * 2u];
													let v2337 = stack[v2335 * 2u + 1u];
													v2331 = v2335;
													v2332 = v2336;
													v2333 = bitcast<f32>(v2337);
													v2334 = false;
												}
												if v2334 {
													v2240 = v2287;
													break;
												}
												else {
													v2236 = v2287;
													v2237 = v2333;
													v2238 = v2332;
													v2239 = v2331;
													continue;
												}
											}
											v2212 = (i32((v2240 * v2136.y)) > i32(0u));
										}
										v2145 = v2212;
									}
									v2137 = v2145;
								}
								v2124 = v2137;
							}
							v2083 = select(3e+38f, 1f, v2124);
						}
						v1233 = select(v1229, v2083, (v2083 < v1229));
					}
					let v2338 = (v1230 + 1u);
					if (v2338 == v1204) {
						v1228 = v1233;
						break;
					}
					else {
						v1226 = v1233;
						v1227 = v2338;
						continue;
					}
				}
				v1209 = v1228;
			}
			var v2339 = v1133;
			var v2340 = v1134;
			var v2341 = v1135;
			if (v1209 < 1f) {
				v2339 = (v193 + ((v1133 - v193) * v1209));
				v2340 = (v194 + ((v1134 - v194) * v1209));
				v2341 = (v195 + ((v1135 - v195) * v1209));
			}
			let v2342 = emissions_[v9 + 16u];
			let v2343 = vec2u(v2342.x, v2342.y);
			let v2344 = vec2u(v2343.y >> 0u, 0u).x;
			let v2345 = state_[v157];
			if (v6 < (signature_[21u].z - v2345.x)) {
				let v2346 = state_[v157];
				let v2347 = (v2346.y + v6);
				let v2348 = (v2345.x + v6);
				let v2349 = signature_[15u].z;
				if (signature_[15u].w != 0u) {
					let v2350 = v2349 + v2348;
					point_[v2350] = vec4u(bitcast<u32>(v2339), bitcast<u32>(v2340), bitcast<u32>(v2341), v2347);
				}
				let v2351 = signature_[16u].x;
				if (signature_[16u].y != 0u) {
					let v2352 = v2351 + v2348;
					motion_[v2352] = vec4u(bitcast<u32>(v1136), bitcast<u32>(v1137), bitcast<u32>(v1138), v2343.x);
				}
				let v2353 = signature_[18u].z;
				if (signature_[18u].w != 0u) {
					let v2354 = v2353 + v2348;
					previous_point_[v2354] = vec4u(bitcast<u32>(v193), bitcast<u32>(v194), bitcast<u32>(v195), v2347);
				}
				let v2355 = signature_[19u].x;
				if (signature_[19u].y != 0u) {
					let v2356 = v2355 * 2u + v2348;
					life_[v2356] = vec2u(bitcast<u32>(v24), v2344);
				}
			}
		}
	}
}

@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> heat_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(48) var<storage, read> state_: array<vec4u>;
@group(0) @binding(51) var<storage, read> emissions_: array<vec4u>;
@group(0) @binding(53) var<storage, read> drains_: array<vec4u>;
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
		let v7 = signature_[26u].x;
		if (v7 != 0u) {
			let v8 = signature_[25u].z;
			var v9 = v8;
			if (v7 != 1u) {
				var v10 = v8;
				var v11 = v7;
				var v12 = u32();
				loop {
					let v13 = v10;
					let v14 = v11;
					let v15 = (v14 >> 1u);
					let v16 = v13 + v15 * 9u;
					let v17 = emissions_[v16 + 6u];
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
			let v21 = emissions_[v9 + 6u];
			let v22 = (v6 - v21.x);
			let v23 = max((bitcast<f32>(v21.z) - (bitcast<f32>(v21.w) * f32(v22))), 0f);
			let v24 = emissions_[v9 + 3u];
			let v25 = bitcast<f32>(v24.w);
			let v26 = emissions_[v9 + 4u];
			let v27 = bitcast<f32>(v26.x);
			let v28 = bitcast<f32>(v26.y);
			let v29 = (((v25 * v25) + (v27 * v27)) + (v28 * v28));
			var v30 = f32();
			var v31 = f32();
			var v32 = f32();
			var v33 = f32();
			var v34 = f32();
			var v35 = f32();
			var v36 = f32();
			var v37 = f32();
			var v38 = f32();
			var v39 = f32();
			var v40 = f32();
			var v41 = f32();
			var v42 = true;
			if (!((v29 * abs(v23)) < 1e-20f)) {
				let v43 = sqrt(v29);
				let v44 = (v43 * (-v23));
				let v45 = (1f / v43);
				let v46 = (v25 * v45);
				let v47 = (v27 * v45);
				let v48 = (v28 * v45);
				let v49 = (abs(v44) < 0.03f);
				var v50 = f32();
				var v51 = true;
				if (!v49) {
					v50 = sin(v44);
					v51 = false;
				}
				var v52 = v50;
				if v51 {
					v52 = (v44 * (1f - ((v44 * v44) / 6f)));
				}
				let v53 = select((1f - cos(v44)), (v44 * (v52 * 0.5f)), v49);
				let v54 = emissions_[v9];
				let v55 = bitcast<f32>(v54.x);
				let v56 = bitcast<f32>(v54.y);
				let v57 = bitcast<f32>(v54.z);
				let v58 = ((v47 * v57) - (v48 * v56));
				let v59 = ((v48 * v55) - (v46 * v57));
				let v60 = ((v46 * v56) - (v47 * v55));
				let v61 = bitcast<f32>(v54.w);
				let v62 = emissions_[v9 + 1u];
				let v63 = bitcast<f32>(v62.x);
				let v64 = bitcast<f32>(v62.y);
				let v65 = ((v47 * v64) - (v48 * v63));
				let v66 = ((v48 * v61) - (v46 * v64));
				let v67 = ((v46 * v63) - (v47 * v61));
				let v68 = bitcast<f32>(v62.z);
				let v69 = bitcast<f32>(v62.w);
				let v70 = emissions_[v9 + 2u];
				let v71 = bitcast<f32>(v70.x);
				let v72 = ((v47 * v71) - (v48 * v69));
				let v73 = ((v48 * v68) - (v46 * v71));
				let v74 = ((v46 * v69) - (v47 * v68));
				v30 = ((v71 + (v52 * v74)) + (v53 * ((v46 * v73) - (v47 * v72))));
				v31 = ((v69 + (v52 * v73)) + (v53 * ((v48 * v72) - (v46 * v74))));
				v32 = ((v68 + (v52 * v72)) + (v53 * ((v47 * v74) - (v48 * v73))));
				v33 = ((v64 + (v52 * v67)) + (v53 * ((v46 * v66) - (v47 * v65))));
				v34 = ((v63 + (v52 * v66)) + (v53 * ((v48 * v65) - (v46 * v67))));
				v35 = ((v61 + (v52 * v65)) + (v53 * ((v47 * v67) - (v48 * v66))));
				v36 = ((v55 + (v52 * v58)) + (v53 * ((v47 * v60) - (v48 * v59))));
				v37 = ((v56 + (v52 * v59)) + (v53 * ((v48 * v58) - (v46 * v60))));
				v38 = ((v57 + (v52 * v60)) + (v53 * ((v46 * v59) - (v47 * v58))));
				v39 = v61;
				v40 = v63;
				v41 = v64;
				v42 = false;
			}
			var v75 = v41;
			var v76 = v40;
			var v77 = v39;
			var v78 = v38;
			var v79 = v37;
			var v80 = v36;
			var v81 = v35;
			var v82 = v34;
			var v83 = v33;
			var v84 = v32;
			var v85 = v31;
			var v86 = v30;
			if v42 {
				let v87 = emissions_[v9];
				let v88 = bitcast<f32>(v87.w);
				let v89 = emissions_[v9 + 1u];
				let v90 = bitcast<f32>(v89.x);
				let v91 = bitcast<f32>(v89.y);
				let v92 = emissions_[v9 + 2u];
				v75 = v91;
				v76 = v90;
				v77 = v88;
				v78 = bitcast<f32>(v87.z);
				v79 = bitcast<f32>(v87.y);
				v80 = bitcast<f32>(v87.x);
				v81 = v88;
				v82 = v90;
				v83 = v91;
				v84 = bitcast<f32>(v89.z);
				v85 = bitcast<f32>(v89.w);
				v86 = bitcast<f32>(v92.x);
			}
			let v93 = emissions_[v9 + 2u];
			let v94 = bitcast<f32>(v93.y);
			let v95 = bitcast<f32>(v93.z);
			let v96 = bitcast<f32>(v93.w);
			let v97 = emissions_[v9 + 3u];
			let v98 = bitcast<f32>(v97.x);
			let v99 = bitcast<f32>(v97.y);
			let v100 = bitcast<f32>(v97.z);
			let v101 = (v94 - (v23 * v98));
			let v102 = (v95 - (v23 * v99));
			let v103 = (v96 - (v23 * v100));
			let v104 = emissions_[v9 + 6u];
			let v105 = (v104.y + v22);
			let v106 = emissions_[v9 + 4u];
			var v107 = f32();
			var v108 = f32();
			var v109 = f32();
			var v110 = true;
			if ((v106.z & 4294967294u) != 2u) {
				let v111 = emissions_[v9 + 5u];
				var v112 = (f32((((v105 * 2447445414u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				var v113 = (f32((((v105 * 3242174889u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				if (v111.z != 0u) {
					let v114 = (v105 % v111.z);
					let v115 = (v106.z != 0u);
					var v116 = f32();
					var v117 = true;
					if v115 {
						let v118 = emissions_[v9 + 5u];
						v116 = ((f32((v114 % v118.w)) + 0.5f) / f32(v118.w));
						v117 = false;
					}
					var v119 = v116;
					if v117 {
						v119 = select(((f32(v114) + 0.5f) / f32(v111.z)), 0f, (v111.z == 1u));
					}
					var v120 = f32();
					var v121 = true;
					if v115 {
						let v122 = emissions_[v9 + 5u];
						v120 = ((f32((v114 / v122.w)) + 0.5f) / f32((v111.z / v122.w)));
						v121 = false;
					}
					var v123 = v120;
					if v121 {
						v123 = (f32((((v114 * 2654435769u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
					}
					v112 = v123;
					v113 = v119;
				}
				var v124 = f32();
				var v125 = f32();
				var v126 = true;
				if (v106.z != 0u) {
					v124 = ((v112 * 2f) + (-1f));
					v125 = ((v113 * 2f) + (-1f));
					v126 = false;
				}
				var v127 = v124;
				var v128 = 0f;
				var v129 = v125;
				if v126 {
					let v130 = (v112 * 6.2831855f);
					let v131 = sqrt(v113);
					v127 = (v131 * sin(v130));
					v128 = (v131 * 0f);
					v129 = (v131 * cos(v130));
				}
				v107 = v127;
				v108 = v128;
				v109 = v129;
				v110 = false;
			}
			var v132 = v109;
			var v133 = v108;
			var v134 = v107;
			if v110 {
				let v135 = (f32((((v105 * 2882110345u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				let v136 = (f32((((v105 * 2360945575u) >> 8u) ^ 8388608u)) * 5.9604645e-08f);
				let v137 = ((f32((((v105 * 3518319155u) >> 8u) ^ 8388608u)) * 5.9604645e-08f) * 2f);
				var v138 = f32();
				var v139 = f32();
				var v140 = f32();
				var v141 = true;
				if (v106.z != 3u) {
					let v142 = (v137 + (-1f));
					let v143 = sqrt(max((1f - (v142 * v142)), 0f));
					let v144 = (v135 * 6.2831855f);
					let v145 = (cos(v144) * v143);
					let v146 = (sin(v144) * v143);
					var v147 = 0f;
					if (v136 > 0f) {
						v147 = pow(v136, 0.33333334f);
					}
					v138 = (v146 * v147);
					v139 = (v142 * v147);
					v140 = (v145 * v147);
					v141 = false;
				}
				var v148 = v138;
				var v149 = v139;
				var v150 = v140;
				if v141 {
					v148 = ((v136 * 2f) + (-1f));
					v149 = ((v135 * 2f) + (-1f));
					v150 = (v137 + (-1f));
				}
				v132 = v150;
				v133 = v149;
				v134 = v148;
			}
			let v151 = emissions_[v9 + 4u];
			let v152 = emissions_[v9 + 5u];
			let v153 = (v132 * bitcast<f32>(v151.w));
			let v154 = (v133 * bitcast<f32>(v152.x));
			let v155 = (v134 * bitcast<f32>(v152.y));
			let v156 = (((v80 * v153) + (v81 * v154)) + (v84 * v155));
			let v157 = (((v79 * v153) + (v82 * v154)) + (v85 * v155));
			let v158 = (((v78 * v153) + (v83 * v154)) + (v86 * v155));
			let v159 = signature_[24u].x;
			let v160 = state_[v159];
			let v161 = ((v6 + 2654435769u) + v160.y);
			let v162 = (((v161 >> 16u) ^ v161) * 2246822507u);
			let v163 = (((v162 >> 13u) ^ v162) * 3266489909u);
			let v164 = ((v163 >> 16u) ^ v163);
			let v165 = ((f32((v164 & 1023u)) + (-511.5f)) * 0.001953125f);
			let v166 = emissions_[v9 + 7u];
			let v167 = bitcast<f32>(v166.y);
			let v168 = (1f - (v167 * ((v165 * 0.5f) + 0.5f)));
			let v169 = sqrt(max((1f - (v168 * v168)), 0f));
			let v170 = ((((f32(((v164 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) * 6.2831855f);
			var v171 = (sin(v170) * v169);
			var v172 = v168;
			var v173 = (cos(v170) * v169);
			if (signature_[2u].z != 0u) {
				let v174 = (1f - v167);
				let v175 = max((1f - (v174 * v174)), 0f);
				var v176 = 0f;
				if (!((v174 >= 0f) & (v175 == 0f))) {
					v176 = atan2(sqrt(v175), v174);
				}
				let v177 = (v165 * v176);
				v171 = 0f;
				v172 = cos(v177);
				v173 = sin(v177);
			}
			let v178 = emissions_[v9 + 7u];
			let v179 = bitcast<f32>(v178.x);
			let v180 = bitcast<f32>(v178.z);
			let v181 = ((v179 * (((v80 * v173) + (v81 * v172)) + (v84 * v171))) + ((v98 + ((v27 * v158) - (v28 * v157))) * v180));
			let v182 = ((v179 * (((v79 * v173) + (v82 * v172)) + (v85 * v171))) + ((v99 + ((v28 * v156) - (v25 * v158))) * v180));
			let v183 = ((v179 * (((v78 * v173) + (v83 * v172)) + (v86 * v171))) + ((v100 + ((v25 * v157) - (v27 * v156))) * v180));
			let v184 = bitcast<f32>(signature_[1u].w);
			let v185 = bitcast<f32>(signature_[2u].x);
			let v186 = bitcast<f32>(signature_[2u].y);
			let v187 = (v23 * 0.5f);
			let v188 = ((v101 + v156) + (v23 * (v181 + (v187 * v184))));
			let v189 = ((v102 + v157) + (v23 * (v182 + (v187 * v185))));
			let v190 = ((v103 + v158) + (v23 * (v183 + (v187 * v186))));
			let v191 = (v181 + (v23 * v184));
			let v192 = (v182 + (v23 * v185));
			let v193 = (v183 + (v23 * v186));
			let v194 = ((v78 * v158) + ((v80 * v156) + (v79 * v157)));
			let v195 = ((v83 * v158) + ((v81 * v156) + (v82 * v157)));
			let v196 = ((v86 * v158) + ((v84 * v156) + (v85 * v157)));
			let v197 = emissions_[v9];
			let v198 = emissions_[v9 + 1u];
			let v199 = emissions_[v9 + 2u];
			let v200 = (v94 + (((v194 * bitcast<f32>(v197.x)) + (v195 * v77)) + (v196 * bitcast<f32>(v198.z))));
			let v201 = (v95 + (((v194 * bitcast<f32>(v197.y)) + (v195 * v76)) + (v196 * bitcast<f32>(v198.w))));
			let v202 = (v96 + (((v194 * bitcast<f32>(v197.z)) + (v195 * v75)) + (v196 * bitcast<f32>(v199.x))));
			let v203 = bitcast<f32>(signature_[0u].z);
			var v204 = v193;
			var v205 = v192;
			var v206 = v191;
			var v207 = v190;
			var v208 = v189;
			var v209 = v188;
			if (signature_[8u].z != 0u) {
				let v210 = bitcast<f32>(signature_[6u].z);
				let v211 = bitcast<f32>(signature_[6u].w);
				let v212 = bitcast<f32>(signature_[7u].x);
				let v213 = (((v210 * v210) + (v211 * v211)) + (v212 * v212));
				var v214 = f32();
				var v215 = f32();
				var v216 = f32();
				var v217 = f32();
				var v218 = f32();
				var v219 = f32();
				var v220 = f32();
				var v221 = f32();
				var v222 = f32();
				var v223 = true;
				if (!((v213 * 0f) < 1e-20f)) {
					let v224 = sqrt(v213);
					let v225 = (v224 * (-0f));
					let v226 = (1f / v224);
					let v227 = (v210 * v226);
					let v228 = (v211 * v226);
					let v229 = (v212 * v226);
					let v230 = (abs(v225) < 0.03f);
					var v231 = f32();
					var v232 = true;
					if (!v230) {
						v231 = sin(v225);
						v232 = false;
					}
					var v233 = v231;
					if v232 {
						v233 = (v225 * (1f - ((v225 * v225) / 6f)));
					}
					let v234 = select((1f - cos(v225)), (v225 * (v233 * 0.5f)), v230);
					let v235 = bitcast<f32>(signature_[2u].w);
					let v236 = bitcast<f32>(signature_[3u].x);
					let v237 = bitcast<f32>(signature_[3u].y);
					let v238 = ((v228 * v237) - (v229 * v236));
					let v239 = ((v229 * v235) - (v227 * v237));
					let v240 = ((v227 * v236) - (v228 * v235));
					let v241 = bitcast<f32>(signature_[3u].z);
					let v242 = bitcast<f32>(signature_[3u].w);
					let v243 = bitcast<f32>(signature_[4u].x);
					let v244 = ((v228 * v243) - (v229 * v242));
					let v245 = ((v229 * v241) - (v227 * v243));
					let v246 = ((v227 * v242) - (v228 * v241));
					let v247 = bitcast<f32>(signature_[4u].y);
					let v248 = bitcast<f32>(signature_[4u].z);
					let v249 = bitcast<f32>(signature_[4u].w);
					let v250 = ((v228 * v249) - (v229 * v248));
					let v251 = ((v229 * v247) - (v227 * v249));
					let v252 = ((v227 * v248) - (v228 * v247));
					v214 = ((v249 + (v233 * v252)) + (v234 * ((v227 * v251) - (v228 * v250))));
					v215 = ((v248 + (v233 * v251)) + (v234 * ((v229 * v250) - (v227 * v252))));
					v216 = ((v247 + (v233 * v250)) + (v234 * ((v228 * v252) - (v229 * v251))));
					v217 = ((v243 + (v233 * v246)) + (v234 * ((v227 * v245) - (v228 * v244))));
					v218 = ((v242 + (v233 * v245)) + (v234 * ((v229 * v244) - (v227 * v246))));
					v219 = ((v241 + (v233 * v244)) + (v234 * ((v228 * v246) - (v229 * v245))));
					v220 = ((v235 + (v233 * v238)) + (v234 * ((v228 * v240) - (v229 * v239))));
					v221 = ((v236 + (v233 * v239)) + (v234 * ((v229 * v238) - (v227 * v240))));
					v222 = ((v237 + (v233 * v240)) + (v234 * ((v227 * v239) - (v228 * v238))));
					v223 = false;
				}
				var v253 = v222;
				var v254 = v221;
				var v255 = v220;
				var v256 = v219;
				var v257 = v218;
				var v258 = v217;
				var v259 = v216;
				var v260 = v215;
				var v261 = v214;
				if v223 {
					v253 = bitcast<f32>(signature_[3u].y);
					v254 = bitcast<f32>(signature_[3u].x);
					v255 = bitcast<f32>(signature_[2u].w);
					v256 = bitcast<f32>(signature_[3u].z);
					v257 = bitcast<f32>(signature_[3u].w);
					v258 = bitcast<f32>(signature_[4u].x);
					v259 = bitcast<f32>(signature_[4u].y);
					v260 = bitcast<f32>(signature_[4u].z);
					v261 = bitcast<f32>(signature_[4u].w);
				}
				let v262 = bitcast<f32>(signature_[5u].w);
				let v263 = bitcast<f32>(signature_[6u].x);
				let v264 = bitcast<f32>(signature_[6u].y);
				let v265 = (bitcast<f32>(signature_[5u].x) - (v262 * 0f));
				let v266 = (bitcast<f32>(signature_[5u].y) - (v263 * 0f));
				let v267 = (bitcast<f32>(signature_[5u].z) - (v264 * 0f));
				let v268 = (v188 - v265);
				let v269 = (v189 - v266);
				let v270 = (v190 - v267);
				let v271 = (((v255 * v268) + (v254 * v269)) + (v253 * v270));
				let v272 = (((v256 * v268) + (v257 * v269)) + (v258 * v270));
				let v273 = (((v259 * v268) + (v260 * v269)) + (v261 * v270));
				let v274 = max((bitcast<f32>(signature_[7u].y) - v203), 0f);
				let v275 = max((bitcast<f32>(signature_[7u].z) - v203), 0f);
				let v276 = max((bitcast<f32>(signature_[7u].w) - v203), 0f);
				var v277 = v193;
				var v278 = v192;
				var v279 = v191;
				var v280 = v190;
				var v281 = v189;
				var v282 = v188;
				if ((!(abs(v273) <= v276)) | ((!(abs(v271) <= v274)) | (!(abs(v272) <= v275)))) {
					let v283 = min(max(v271, (-v274)), v274);
					let v284 = min(max(v272, (-v275)), v275);
					let v285 = min(max(v273, (-v276)), v276);
					let v286 = ((v259 * v285) + ((v255 * v283) + (v256 * v284)));
					let v287 = ((v260 * v285) + ((v254 * v283) + (v257 * v284)));
					let v288 = ((v261 * v285) + ((v253 * v283) + (v258 * v284)));
					let v289 = (v262 + ((v211 * v288) - (v212 * v287)));
					let v290 = (v263 + ((v212 * v286) - (v210 * v288)));
					let v291 = (v264 + ((v210 * v287) - (v211 * v286)));
					let v292 = (v191 - v289);
					let v293 = (v192 - v290);
					let v294 = (v193 - v291);
					let v295 = (select((-0f), 1f, (v283 == v271)) * ((v253 * v294) + ((v255 * v292) + (v254 * v293))));
					let v296 = (select((-0f), 1f, (v284 == v272)) * ((v258 * v294) + ((v256 * v292) + (v257 * v293))));
					let v297 = (select((-0f), 1f, (v285 == v273)) * ((v261 * v294) + ((v259 * v292) + (v260 * v293))));
					v277 = (v291 + ((v261 * v297) + ((v253 * v295) + (v258 * v296))));
					v278 = (v290 + ((v260 * v297) + ((v254 * v295) + (v257 * v296))));
					v279 = (v289 + ((v259 * v297) + ((v255 * v295) + (v256 * v296))));
					v280 = (v267 + v288);
					v281 = (v266 + v287);
					v282 = (v265 + v286);
				}
				v204 = v277;
				v205 = v278;
				v206 = v279;
				v207 = v280;
				v208 = v281;
				v209 = v282;
			}
			let v298 = (v203 * 0.25f);
			let v299 = emissions_[v9 + 8u];
			let v300 = signature_[10u].x;
			let v301 = v300 + ((v299.x >> 24u) & 15u) * 6u;
			let v302 = bitcast<f32>(materials_[v301 + 1u].x);
			let v303 = min(v200, v209);
			let v304 = min(v201, v208);
			let v305 = min(v202, v207);
			let v306 = max(v200, v209);
			let v307 = max(v201, v208);
			let v308 = max(v202, v207);
			let v309 = (signature_[13u].z != 0u);
			var v310 = 4294967295u;
			var v311 = 0f;
			var v312 = 0f;
			var v313 = 0f;
			var v314 = v209;
			var v315 = v208;
			var v316 = v207;
			var v317 = 3145725u;
			if v309 {
				let v318 = max(max((bitcast<f32>(signature_[10u].z) - v306), ((v303 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v319 = max(max((bitcast<f32>(signature_[10u].w) - v307), ((v304 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v320 = max(max((bitcast<f32>(signature_[11u].x) - v308), ((v305 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v321 = (v298 * v298);
				var v322 = 3145725u;
				var v323 = v207;
				var v324 = v208;
				var v325 = v209;
				var v326 = 0f;
				var v327 = 0f;
				var v328 = 0f;
				var v329 = 4294967295u;
				if (!((((v318 * v318) + (v319 * v319)) + (v320 * v320)) >= v321)) {
					let v330 = signature_[12u].x;
					let v331 = collider_bvh_[v330];
					let v332 = collider_bvh_[v330 + 1u];
					let v333 = max(max((bitcast<f32>(v331.x) - v306), ((v303 - bitcast<f32>(v332.x)) + 0f)), 0f);
					let v334 = max(max((bitcast<f32>(v331.y) - v307), ((v304 - bitcast<f32>(v332.y)) + 0f)), 0f);
					let v335 = max(max((bitcast<f32>(v331.z) - v308), ((v305 - bitcast<f32>(v332.z)) + 0f)), 0f);
					let v336 = signature_[13u].x;
					let v337 = (v298 * 2f);
					let v338 = (v298 * 0.99f);
					var v339 = 4294967295u;
					var v340 = 1f;
					var v341 = 0f;
					var v342 = 0f;
					var v343 = 0f;
					var v344 = v209;
					var v345 = v208;
					var v346 = v207;
					var v347 = 0u;
					var v348 = (((v333 * v333) + (v334 * v334)) + (v335 * v335));
					var v349 = (v332.w | (v331.w << 3u));
					var v350 = 0u;
					var v351 = u32();
					var v352 = f32();
					var v353 = f32();
					var v354 = f32();
					var v355 = f32();
					var v356 = f32();
					var v357 = f32();
					var v358 = u32();
					loop {
						let v359 = v339;
						let v360 = v340;
						let v361 = v341;
						let v362 = v342;
						let v363 = v343;
						let v364 = v344;
						let v365 = v345;
						let v366 = v346;
						let v367 = v347;
						let v368 = v348;
						let v369 = v349;
						let v370 = v350;
						let v371 = (v368 < v321);
						let v372 = (v369 & 7u);
						var v373 = v369;
						var v374 = v370;
						var v375 = v371;
						var v376 = v372;
						if (v371 & (v372 == 0u)) {
							var v377 = v370;
							var v378 = v369;
							var v379 = u32();
							var v380 = bool();
							var v381 = u32();
							var v382 = u32();
							loop {
								let v383 = v377;
								let v384 = v378;
								let v385 = v330 + (v384 >> 3u) * 2u;
								let v386 = collider_bvh_[v385];
								let v387 = collider_bvh_[v385 + 1u];
								let v388 = (v387.w | (v386.w << 3u));
								let v389 = max(max((bitcast<f32>(v386.x) - v306), ((v303 - bitcast<f32>(v387.x)) + 0f)), 0f);
								let v390 = max(max((bitcast<f32>(v386.y) - v307), ((v304 - bitcast<f32>(v387.y)) + 0f)), 0f);
								let v391 = max(max((bitcast<f32>(v386.z) - v308), ((v305 - bitcast<f32>(v387.z)) + 0f)), 0f);
								let v392 = (((v389 * v389) + (v390 * v390)) + (v391 * v391));
								let v393 = collider_bvh_[v385 + 2u];
								let v394 = collider_bvh_[v385 + 3u];
								let v395 = (v394.w | (v393.w << 3u));
								let v396 = max(max((bitcast<f32>(v393.x) - v306), ((v303 - bitcast<f32>(v394.x)) + 0f)), 0f);
								let v397 = max(max((bitcast<f32>(v393.y) - v307), ((v304 - bitcast<f32>(v394.y)) + 0f)), 0f);
								let v398 = max(max((bitcast<f32>(v393.z) - v308), ((v305 - bitcast<f32>(v394.z)) + 0f)), 0f);
								let v399 = (((v396 * v396) + (v397 * v397)) + (v398 * v398));
								let v400 = (v392 <= v399);
								let v401 = select(v392, v399, v400);
								let v402 = select(v395, v388, v400);
								let v403 = select(v399, v392, v400);
								var v404 = v383;
								if (v401 < v321) {
									stack[v383 * 2u + 64u] = select(v388, v395, v400);
									stack[v383 * 2u + 65u] = bitcast<u32>(v401);
									v404 = (v383 + 1u);
								}
								let v405 = (v403 < v321);
								let v406 = (v402 & 7u);
								if (!(v405 & (v406 == 0u))) {
									v379 = v404;
									v380 = v405;
									v381 = v406;
									v382 = v402;
									break;
								}
								else {
									v377 = v404;
									v378 = v402;
									continue;
								}
							}
							v373 = v382;
							v374 = v379;
							v375 = v380;
							v376 = v381;
						}
						var v407 = v367;
						var v408 = v366;
						var v409 = v365;
						var v410 = v364;
						var v411 = v363;
						var v412 = v362;
						var v413 = v361;
						var v414 = v360;
						var v415 = v359;
						if (v375 & (v376 != 0u)) {
							let v416 = (v373 >> 3u);
							var v417 = 0u;
							var v418 = v367;
							var v419 = v366;
							var v420 = v365;
							var v421 = v364;
							var v422 = v363;
							var v423 = v362;
							var v424 = v361;
							var v425 = v360;
							var v426 = v359;
							var v427 = u32();
							var v428 = f32();
							var v429 = f32();
							var v430 = f32();
							var v431 = f32();
							var v432 = f32();
							var v433 = f32();
							var v434 = f32();
							var v435 = u32();
							loop {
								let v436 = v417;
								let v437 = v418;
								let v438 = v419;
								let v439 = v420;
								let v440 = v421;
								let v441 = v422;
								let v442 = v423;
								let v443 = v424;
								let v444 = v425;
								let v445 = v426;
								let v446 = (v436 + v416);
								let v447 = v336 + v446 * 27u;
								let v448 = colliders_[v447 + 4u];
								let v449 = (v448.x != 5u);
								var v450 = bool();
								var v451 = false;
								var v452 = true;
								if v449 {
									let v453 = colliders_[v447 + 21u];
									let v454 = colliders_[v447 + 22u];
									let v455 = (v200 - bitcast<f32>(v453.w));
									let v456 = (v201 - bitcast<f32>(v454.x));
									let v457 = (v202 - bitcast<f32>(v454.y));
									let v458 = colliders_[v447 + 19u];
									let v459 = colliders_[v447 + 20u];
									let v460 = (((v455 * bitcast<f32>(v458.z)) + (v456 * bitcast<f32>(v458.w))) + (v457 * bitcast<f32>(v459.x)));
									let v461 = (((v455 * bitcast<f32>(v459.y)) + (v456 * bitcast<f32>(v459.z))) + (v457 * bitcast<f32>(v459.w)));
									let v462 = (((v455 * bitcast<f32>(v453.x)) + (v456 * bitcast<f32>(v453.y))) + (v457 * bitcast<f32>(v453.z)));
									let v463 = colliders_[v447 + 4u];
									let v464 = bitcast<f32>(v463.y);
									let v465 = bitcast<f32>(v463.z);
									let v466 = bitcast<f32>(v463.w);
									var v467 = f32();
									var v468 = false;
									var v469 = true;
									if (i32(v448.x) >= i32(2u)) {
										var v470 = f32();
										var v471 = false;
										var v472 = true;
										if (i32(v448.x) >= i32(3u)) {
											var v473 = f32();
											var v474 = true;
											if (v448.x == 3u) {
												let v475 = (v461 - min(max(v461, (v464 - v465)), (v465 - v464)));
												v473 = (sqrt(((v462 * v462) + ((v460 * v460) + (v475 * v475)))) - v464);
												v474 = false;
											}
											v470 = v473;
											v471 = v474;
											v472 = false;
										}
										var v476 = v470;
										if v472 {
											let v477 = (abs(sqrt(((v460 * v460) + (v462 * v462)))) - v464);
											let v478 = (abs(v461) - v465);
											let v479 = max(v477, 0f);
											let v480 = max(v478, 0f);
											let v481 = sqrt(((v480 * v480) + (v479 * v479)));
											var v482 = v481;
											if (!(v481 > 1e-12f)) {
												v482 = select(v478, select((-1e+30f), v477, (v477 >= (-1e+30f))), ((!(v478 >= (-1e+30f))) | (!(v478 >= v477))));
											}
											v476 = v482;
										}
										v467 = v476;
										v468 = v471;
										v469 = false;
									}
									var v483 = v467;
									var v484 = false;
									var v485 = v468;
									if v469 {
										var v486 = f32();
										var v487 = true;
										if (i32(v448.x) >= i32(1u)) {
											let v488 = (abs(v460) - v464);
											let v489 = (abs(v461) - v465);
											let v490 = (abs(v462) - v466);
											let v491 = max(v488, 0f);
											let v492 = max(v489, 0f);
											let v493 = max(v490, 0f);
											let v494 = sqrt((((v491 * v491) + (v492 * v492)) + (v493 * v493)));
											var v495 = v494;
											if (!(v494 > 1e-12f)) {
												v495 = select(v489, select(v490, v488, (v488 >= v490)), select((!(v489 >= v490)), true, (!(v489 >= v488))));
											}
											v486 = v495;
											v487 = false;
										}
										var v496 = false;
										var v497 = v468;
										if v487 {
											v496 = true;
											v497 = (v448.x != 0u);
										}
										v483 = v486;
										v484 = v496;
										v485 = v497;
									}
									var v498 = v483;
									var v499 = v484;
									if v485 {
										v498 = (((v460 * v464) + (v461 * v465)) + (v462 * v466));
										v499 = false;
									}
									var v500 = v498;
									if v499 {
										v500 = (sqrt((((v460 * v460) + (v461 * v461)) + (v462 * v462))) - v464);
									}
									v450 = (v500 <= 0f);
									v451 = true;
									v452 = false;
								}
								var v501 = v450;
								var v502 = false;
								var v503 = v451;
								if v452 {
									let v504 = colliders_[v447 + 10u];
									let v505 = (v504.y == 0u);
									var v506 = false;
									var v507 = (!v505);
									if v505 {
										let v508 = colliders_[v447 + 15u];
										v506 = true;
										v507 = (v508.w == 1u);
									}
									var v509 = bool();
									var v510 = v506;
									var v511 = v451;
									if v507 {
										var v512 = v446;
										var v513 = 0f;
										var v514 = f32();
										loop {
											let v515 = v512;
											let v516 = v513;
											let v517 = v336 + v515 * 27u;
											let v518 = colliders_[v517 + 21u];
											let v519 = colliders_[v517 + 22u];
											let v520 = (v200 - bitcast<f32>(v518.w));
											let v521 = (v201 - bitcast<f32>(v519.x));
											let v522 = (v202 - bitcast<f32>(v519.y));
											let v523 = colliders_[v517 + 19u];
											let v524 = bitcast<f32>(v523.z);
											let v525 = bitcast<f32>(v523.w);
											let v526 = colliders_[v517 + 20u];
											let v527 = bitcast<f32>(v526.x);
											let v528 = (((v520 * v524) + (v521 * v525)) + (v522 * v527));
											let v529 = bitcast<f32>(v526.y);
											let v530 = bitcast<f32>(v526.z);
											let v531 = bitcast<f32>(v526.w);
											let v532 = (((v520 * v529) + (v521 * v530)) + (v522 * v531));
											let v533 = bitcast<f32>(v518.x);
											let v534 = bitcast<f32>(v518.y);
											let v535 = bitcast<f32>(v518.z);
											let v536 = (((v520 * v533) + (v521 * v534)) + (v522 * v535));
											let v537 = colliders_[v517 + 7u];
											let v538 = bitcast<f32>(v537.y);
											let v539 = bitcast<f32>(v537.z);
											let v540 = bitcast<f32>(v537.w);
											let v541 = colliders_[v517 + 8u];
											let v542 = bitcast<f32>(v541.x);
											let v543 = bitcast<f32>(v541.y);
											let v544 = bitcast<f32>(v541.z);
											let v545 = bitcast<f32>(v541.w);
											let v546 = colliders_[v517 + 9u];
											let v547 = bitcast<f32>(v546.x);
											let v548 = bitcast<f32>(v546.y);
											let v549 = (((v528 * v538) + (v532 * v542)) + (v536 * v545));
											let v550 = (((v528 * v539) + (v532 * v543)) + (v536 * v547));
											let v551 = (((v528 * v540) + (v532 * v544)) + (v536 * v548));
											let v552 = (((v524 * 0.1373f) + v525) + (v527 * 0.2718f));
											let v553 = (((v529 * 0.1373f) + v530) + (v531 * 0.2718f));
											let v554 = (((v533 * 0.1373f) + v534) + (v535 * 0.2718f));
											let v555 = (((v552 * v538) + (v553 * v542)) + (v554 * v545));
											let v556 = (((v552 * v539) + (v553 * v543)) + (v554 * v547));
											let v557 = (((v552 * v540) + (v553 * v544)) + (v554 * v548));
											let v558 = colliders_[v517 + 2u];
											let v559 = select(0f, (bitcast<f32>(v558.w) + 0f), (bitcast<f32>(v558.z) > 0f));
											let v560 = (select(1f, (-1f), (v555 < 0f)) / max(abs(v555), 1e-12f));
											let v561 = (select(1f, (-1f), (v556 < 0f)) / max(abs(v556), 1e-12f));
											let v562 = (select(1f, (-1f), (v557 < 0f)) / max(abs(v557), 1e-12f));
											let v563 = inverseSqrt(((((v555 * v555) + (v556 * v556)) + (v557 * v557)) + 1e-30f));
											let v564 = (v555 * v563);
											let v565 = (v556 * v563);
											let v566 = (v557 * v563);
											let v567 = (abs(v566) < 0.7f);
											let v568 = select(1f, 0f, v567);
											let v569 = select(0f, 1f, v567);
											let v570 = ((v565 * v569) - (v566 * 0f));
											let v571 = ((v566 * v568) - (v564 * v569));
											let v572 = ((v564 * 0f) - (v565 * v568));
											let v573 = inverseSqrt((((v572 * v572) + ((v570 * v570) + (v571 * v571))) + 1e-30f));
											let v574 = (v573 * v570);
											let v575 = (v573 * v571);
											let v576 = (v573 * v572);
											let v577 = ((v566 * v575) - (v565 * v576));
											let v578 = ((v564 * v576) - (v566 * v574));
											let v579 = ((v565 * v574) - (v564 * v575));
											let v580 = colliders_[v517 + 3u];
											let v581 = colliders_[v517];
											let v582 = v581.x + (v580.x * u32(min(max((v559 * bitcast<f32>(v580.y)), 0f), 7f))) * 2u;
											let v583 = pool_[v582];
											let v584 = pool_[v582 + 1u];
											let v585 = (v560 * (bitcast<f32>(v583.x) - v549));
											let v586 = (v561 * (bitcast<f32>(v583.y) - v550));
											let v587 = (v562 * (bitcast<f32>(v583.z) - v551));
											let v588 = (v560 * (bitcast<f32>(v584.x) - v549));
											let v589 = (v561 * (bitcast<f32>(v584.y) - v550));
											let v590 = (v562 * (bitcast<f32>(v584.z) - v551));
											let v591 = max(max(min(v585, v588), min(v586, v589)), max(min(v587, v590), 0f));
											let v592 = (!(v559 == 0f));
											var v593 = 0u;
											var v594 = select(3e+38f, v591, (v591 <= (min(min(max(v585, v588), max(v586, v589)), max(v587, v590)) * 1.0001f)));
											var v595 = (v584.w | (v583.w << 3u));
											var v596 = 0u;
											var v597 = u32();
											loop {
												let v598 = v593;
												let v599 = v594;
												let v600 = v595;
												let v601 = v596;
												let v602 = (v599 < 3e+38f);
												let v603 = (v600 & 7u);
												var v604 = v600;
												var v605 = v601;
												var v606 = v602;
												var v607 = v603;
												if (v602 & (v603 == 0u)) {
													var v608 = v601;
													var v609 = v600;
													var v610 = u32();
													var v611 = bool();
													var v612 = u32();
													var v613 = u32();
													loop {
														let v614 = v608;
														let v615 = v609;
														let v616 = v582 + (v615 >> 3u) * 2u;
														let v617 = pool_[v616];
														let v618 = pool_[v616 + 1u];
														let v619 = (v618.w | (v617.w << 3u));
														let v620 = (v560 * (bitcast<f32>(v617.x) - v549));
														let v621 = (v561 * (bitcast<f32>(v617.y) - v550));
														let v622 = (v562 * (bitcast<f32>(v617.z) - v551));
														let v623 = (v560 * (bitcast<f32>(v618.x) - v549));
														let v624 = (v561 * (bitcast<f32>(v618.y) - v550));
														let v625 = (v562 * (bitcast<f32>(v618.z) - v551));
														let v626 = max(max(min(v620, v623), min(v621, v624)), max(min(v622, v625), 0f));
														let v627 = select(3e+38f, v626, (v626 <= (min(min(max(v620, v623), max(v621, v624)), max(v622, v625)) * 1.0001f)));
														let v628 = pool_[v616 + 2u];
														let v629 = pool_[v616 + 3u];
														let v630 = (v629.w | (v628.w << 3u));
														let v631 = (v560 * (bitcast<f32>(v628.x) - v549));
														let v632 = (v561 * (bitcast<f32>(v628.y) - v550));
														let v633 = (v562 * (bitcast<f32>(v628.z) - v551));
														let v634 = (v560 * (bitcast<f32>(v629.x) - v549));
														let v635 = (v561 * (bitcast<f32>(v629.y) - v550));
														let v636 = (v562 * (bitcast<f32>(v629.z) - v551));
														let v637 = max(max(min(v631, v634), min(v632, v635)), max(min(v633, v636), 0f));
														let v638 = select(3e+38f, v637, (v637 <= (min(min(max(v631, v634), max(v632, v635)), max(v633, v636)) * 1.0001f)));
														let v639 = (v627 <= v638);
														let v640 = select(v627, v638, v639);
														let v641 = select(v630, v619, v639);
														let v642 = select(v638, v627, v639);
														var v643 = v614;
														if (v640 < 3e+38f) {
															stack[v614 * 2u] = select(v619, v630, v639);
															stack[v614 * 2u + 1u] = bitcast<u32>(v640);
															v643 = (v614 + 1u);
														}
														let v644 = (v642 < 3e+38f);
														let v645 = (v641 & 7u);
														if (!(v644 & (v645 == 0u))) {
															v610 = v643;
															v611 = v644;
															v612 = v645;
															v613 = v641;
															break;
														}
														else {
															v608 = v643;
															v609 = v641;
															continue;
														}
													}
													v604 = v613;
													v605 = v610;
													v606 = v611;
													v607 = v612;
												}
												var v646 = v598;
												if (v606 & (v607 != 0u)) {
													let v647 = (v604 >> 3u);
													let v648 = colliders_[v517];
													var v649 = 0u;
													var v650 = v598;
													var v651 = u32();
													loop {
														let v652 = v649;
														let v653 = v650;
														let v654 = ((v652 + v647) * 3u);
														let v655 = v648.z + v654;
														let v656 = pool_[v655];
														let v657 = bitcast<f32>(v656.x);
														let v658 = bitcast<f32>(v656.y);
														let v659 = bitcast<f32>(v656.z);
														let v660 = pool_[v655 + 1u];
														let v661 = bitcast<f32>(v660.x);
														let v662 = bitcast<f32>(v660.y);
														let v663 = bitcast<f32>(v660.z);
														let v664 = pool_[v655 + 2u];
														let v665 = bitcast<f32>(v664.x);
														let v666 = bitcast<f32>(v664.y);
														let v667 = bitcast<f32>(v664.z);
														var v668 = v657;
														var v669 = v658;
														var v670 = v659;
														var v671 = v661;
														var v672 = v662;
														var v673 = v663;
														var v674 = v665;
														var v675 = v666;
														var v676 = v667;
														if v592 {
															let v677 = colliders_[v517 + 2u];
															let v678 = v677.x + v654;
															let v679 = pool_[v678];
															let v680 = pool_[v678 + 1u];
															let v681 = pool_[v678 + 2u];
															v668 = (v657 - (v559 * bitcast<f32>(v679.x)));
															v669 = (v658 - (v559 * bitcast<f32>(v679.y)));
															v670 = (v659 - (v559 * bitcast<f32>(v679.z)));
															v671 = (v661 - (v559 * bitcast<f32>(v680.x)));
															v672 = (v662 - (v559 * bitcast<f32>(v680.y)));
															v673 = (v663 - (v559 * bitcast<f32>(v680.z)));
															v674 = (v665 - (v559 * bitcast<f32>(v681.x)));
															v675 = (v666 - (v559 * bitcast<f32>(v681.y)));
															v676 = (v667 - (v559 * bitcast<f32>(v681.z)));
														}
														let v682 = (v668 - v549);
														let v683 = (v669 - v550);
														let v684 = (v670 - v551);
														let v685 = (((v574 * v682) + (v575 * v683)) + (v576 * v684));
														let v686 = (((v564 * v682) + (v565 * v683)) + (v566 * v684));
														let v687 = (((v577 * v682) + (v578 * v683)) + (v579 * v684));
														let v688 = (v671 - v549);
														let v689 = (v672 - v550);
														let v690 = (v673 - v551);
														let v691 = (((v574 * v688) + (v575 * v689)) + (v576 * v690));
														let v692 = (((v564 * v688) + (v565 * v689)) + (v566 * v690));
														let v693 = (((v577 * v688) + (v578 * v689)) + (v579 * v690));
														let v694 = (v674 - v549);
														let v695 = (v675 - v550);
														let v696 = (v676 - v551);
														let v697 = (((v574 * v694) + (v575 * v695)) + (v576 * v696));
														let v698 = (((v564 * v694) + (v565 * v695)) + (v566 * v696));
														let v699 = (((v577 * v694) + (v578 * v695)) + (v579 * v696));
														var v700 = true;
														if (!(v685 > v691)) {
															v700 = ((v685 == v691) & (v687 > v693));
														}
														let v701 = (v700 != ((select(v687, v693, v700) * select(v691, v685, v700)) > (select(v685, v691, v700) * select(v693, v687, v700))));
														var v702 = true;
														if (!(v691 > v697)) {
															v702 = ((v691 == v697) & (v693 > v699));
														}
														var v703 = v653;
														if (!(v701 != (v702 != ((select(v693, v699, v702) * select(v697, v691, v702)) > (select(v691, v697, v702) * select(v699, v693, v702)))))) {
															var v704 = true;
															if (!(v697 > v685)) {
																v704 = ((v697 == v685) & (v699 > v687));
															}
															var v705 = v653;
															if (!(v701 != (v704 != ((select(v699, v687, v704) * select(v685, v697, v704)) > (select(v697, v685, v704) * select(v687, v699, v704)))))) {
																let v706 = (v691 - v685);
																let v707 = (v692 - v686);
																let v708 = (v693 - v687);
																let v709 = (v697 - v685);
																let v710 = (v698 - v686);
																let v711 = (v699 - v687);
																let v712 = select(0u, select(4294967295u, 1u, v701), ((!(((v687 * ((v706 * v710) - (v707 * v709))) + ((v685 * ((v707 * v711) - (v708 * v710))) + (v686 * ((v708 * v709) - (v706 * v711))))) > 0f)) != v701));
																v705 = (v712 + v653);
															}
															v703 = v705;
														}
														let v713 = (v652 + 1u);
														if (v713 == v607) {
															v651 = v703;
															break;
														}
														else {
															v649 = v713;
															v650 = v703;
															continue;
														}
													}
													v646 = v651;
												}
												var v714 = u32();
												var v715 = u32();
												var v716 = f32();
												var v717 = true;
												if (v605 != 0u) {
													let v718 = (v605 + 4294967295u);
													let v719 = stack[v718 * 2u];
													let v720 = stack[v718 * 2u + 1u];
													v714 = v718;
													v715 = v719;
													v716 = bitcast<f32>(v720);
													v717 = false;
												}
												if v717 {
													v597 = v646;
													break;
												}
												else {
													v593 = v646;
													v594 = v716;
													v595 = v715;
													v596 = v714;
													continue;
												}
											}
											let v721 = (v516 + f32(i32(v597)));
											let v722 = colliders_[v517 + 16u];
											if (v722.x == v446) {
												v514 = v721;
												break;
											}
											else {
												v512 = v722.x;
												v513 = v721;
												continue;
											}
										}
										v509 = (v514 > 0.5f);
										v510 = false;
										v511 = true;
									}
									v501 = v509;
									v502 = v510;
									v503 = v511;
								}
								var v723 = v502;
								if v503 {
									v723 = (!v501);
								}
								var v724 = v437;
								var v725 = v438;
								var v726 = v439;
								var v727 = v440;
								var v728 = v441;
								var v729 = v442;
								var v730 = v443;
								var v731 = v444;
								var v732 = v445;
								if v723 {
									let v733 = colliders_[v447 + 21u];
									let v734 = bitcast<f32>(v733.w);
									let v735 = colliders_[v447 + 22u];
									let v736 = bitcast<f32>(v735.x);
									let v737 = bitcast<f32>(v735.y);
									let v738 = (v200 - v734);
									let v739 = (v201 - v736);
									let v740 = (v202 - v737);
									let v741 = colliders_[v447 + 19u];
									let v742 = bitcast<f32>(v741.z);
									let v743 = bitcast<f32>(v741.w);
									let v744 = colliders_[v447 + 20u];
									let v745 = bitcast<f32>(v744.x);
									let v746 = (((v738 * v742) + (v739 * v743)) + (v740 * v745));
									let v747 = bitcast<f32>(v744.y);
									let v748 = bitcast<f32>(v744.z);
									let v749 = bitcast<f32>(v744.w);
									let v750 = (((v738 * v747) + (v739 * v748)) + (v740 * v749));
									let v751 = bitcast<f32>(v733.x);
									let v752 = bitcast<f32>(v733.y);
									let v753 = bitcast<f32>(v733.z);
									let v754 = (((v738 * v751) + (v739 * v752)) + (v740 * v753));
									let v755 = (v209 - v734);
									let v756 = (v208 - v736);
									let v757 = (v207 - v737);
									let v758 = (((v755 * v742) + (v756 * v743)) + (v757 * v745));
									let v759 = (((v755 * v747) + (v756 * v748)) + (v757 * v749));
									let v760 = (((v755 * v751) + (v756 * v752)) + (v757 * v753));
									let v761 = colliders_[v447 + 2u];
									let v762 = (v758 - v746);
									let v763 = (v759 - v750);
									let v764 = (v760 - v754);
									let v765 = sqrt((((v762 * v762) + (v763 * v763)) + (v764 * v764)));
									let v766 = (bitcast<f32>(v761.z) > 0f);
									var v767 = 0u;
									var v768 = 0f;
									var v769 = 0f;
									var v770 = 0f;
									var v771 = f32();
									var v772 = f32();
									var v773 = f32();
									var v774 = f32();
									var v775 = bool();
									var v776 = f32();
									var v777 = f32();
									var v778 = f32();
									var v779 = f32();
									var v780 = u32();
									var v781 = f32();
									var v782 = f32();
									var v783 = f32();
									var v784 = f32();
									loop {
										let v785 = v767;
										let v786 = v768;
										let v787 = v769;
										let v788 = v770;
										let v789 = v771;
										let v790 = v772;
										let v791 = v773;
										let v792 = (v765 * (1f - v787));
										let v793 = (v746 + (v762 * v787));
										let v794 = (v750 + (v763 * v787));
										let v795 = (v754 + (v764 * v787));
										let v796 = (v337 + v792);
										var v797 = f32();
										var v798 = f32();
										var v799 = f32();
										var v800 = f32();
										var v801 = true;
										if v449 {
											let v802 = colliders_[v447 + 4u];
											let v803 = bitcast<f32>(v802.y);
											let v804 = bitcast<f32>(v802.z);
											let v805 = bitcast<f32>(v802.w);
											var v806 = f32();
											var v807 = f32();
											var v808 = f32();
											var v809 = f32();
											var v810 = false;
											var v811 = true;
											if (i32(v448.x) >= i32(2u)) {
												var v812 = f32();
												var v813 = f32();
												var v814 = f32();
												var v815 = f32();
												var v816 = false;
												var v817 = true;
												if (i32(v448.x) >= i32(3u)) {
													var v818 = f32();
													var v819 = f32();
													var v820 = f32();
													var v821 = f32();
													var v822 = true;
													if (v448.x == 3u) {
														let v823 = (v794 - min(max(v794, (v803 - v804)), (v804 - v803)));
														let v824 = sqrt(((v795 * v795) + ((v793 * v793) + (v823 * v823))));
														let v825 = (v824 > 1e-12f);
														let v826 = (1f / v824);
														v818 = select(0f, (v795 * v826), v825);
														v819 = select(1f, (v823 * v826), v825);
														v820 = select(0f, (v793 * v826), v825);
														v821 = (v824 - v803);
														v822 = false;
													}
													v812 = v818;
													v813 = v819;
													v814 = v820;
													v815 = v821;
													v816 = v822;
													v817 = false;
												}
												var v827 = v812;
												var v828 = v813;
												var v829 = v814;
												var v830 = v815;
												if v817 {
													let v831 = sqrt(((v793 * v793) + (v795 * v795)));
													var v832 = 1f;
													var v833 = 0f;
													if (v831 > 1e-12f) {
														v832 = (v793 / v831);
														v833 = (v795 / v831);
													}
													let v834 = select(1f, (-1f), (v794 < 0f));
													let v835 = (abs(v831) - v803);
													let v836 = (abs(v794) - v804);
													let v837 = max(v835, 0f);
													let v838 = max(v836, 0f);
													let v839 = sqrt(((v837 * v837) + (v838 * v838)));
													var v840 = f32();
													var v841 = f32();
													var v842 = f32();
													var v843 = true;
													if (!(v839 > 1e-12f)) {
														var v844 = v834;
														var v845 = 0f;
														var v846 = v836;
														if ((!(v836 >= v835)) | (!(v836 >= (-1e+30f)))) {
															let v847 = (!(v835 >= (-1e+30f)));
															v844 = 0f;
															v845 = select(1f, 0f, v847);
															v846 = select(v835, (-1e+30f), v847);
														}
														v840 = v844;
														v841 = v845;
														v842 = v846;
														v843 = false;
													}
													var v848 = v842;
													var v849 = v841;
													var v850 = v840;
													if v843 {
														let v851 = (1f / v839);
														v848 = v839;
														v849 = (v837 * v851);
														v850 = ((v834 * v838) * v851);
													}
													v827 = ((v833 * v849) + 0f);
													v828 = ((v849 * 0f) + v850);
													v829 = ((v832 * v849) + 0f);
													v830 = v848;
												}
												v806 = v827;
												v807 = v828;
												v808 = v829;
												v809 = v830;
												v810 = v816;
												v811 = false;
											}
											var v852 = v806;
											var v853 = v807;
											var v854 = v808;
											var v855 = v809;
											var v856 = false;
											var v857 = v810;
											if v811 {
												var v858 = f32();
												var v859 = f32();
												var v860 = f32();
												var v861 = f32();
												var v862 = true;
												if (i32(v448.x) >= i32(1u)) {
													let v863 = select(1f, (-1f), (v793 < 0f));
													let v864 = select(1f, (-1f), (v794 < 0f));
													let v865 = select(1f, (-1f), (v795 < 0f));
													let v866 = (abs(v793) - v803);
													let v867 = (abs(v794) - v804);
													let v868 = (abs(v795) - v805);
													let v869 = max(v866, 0f);
													let v870 = max(v867, 0f);
													let v871 = max(v868, 0f);
													let v872 = sqrt((((v869 * v869) + (v870 * v870)) + (v871 * v871)));
													var v873 = f32();
													var v874 = f32();
													var v875 = f32();
													var v876 = f32();
													var v877 = true;
													if (!(v872 > 1e-12f)) {
														var v878 = 0f;
														var v879 = v864;
														var v880 = 0f;
														var v881 = v867;
														if select((!(v867 >= v868)), true, (!(v867 >= v866))) {
															let v882 = (!(v866 >= v868));
															v878 = select(0f, v865, v882);
															v879 = 0f;
															v880 = select(v863, 0f, v882);
															v881 = select(v866, v868, v882);
														}
														v873 = v878;
														v874 = v879;
														v875 = v880;
														v876 = v881;
														v877 = false;
													}
													var v883 = v873;
													var v884 = v874;
													var v885 = v875;
													var v886 = v876;
													if v877 {
														let v887 = (1f / v872);
														v883 = ((v865 * v871) * v887);
														v884 = ((v864 * v870) * v887);
														v885 = ((v863 * v869) * v887);
														v886 = v872;
													}
													v858 = v883;
													v859 = v884;
													v860 = v885;
													v861 = v886;
													v862 = false;
												}
												var v888 = false;
												var v889 = v810;
												if v862 {
													v888 = true;
													v889 = (v448.x != 0u);
												}
												v852 = v858;
												v853 = v859;
												v854 = v860;
												v855 = v861;
												v856 = v888;
												v857 = v889;
											}
											var v890 = v852;
											var v891 = v853;
											var v892 = v854;
											var v893 = v855;
											var v894 = v856;
											if v857 {
												v890 = v805;
												v891 = v804;
												v892 = v803;
												v893 = (((v793 * v803) + (v794 * v804)) + (v795 * v805));
												v894 = false;
											}
											var v895 = v890;
											var v896 = v891;
											var v897 = v892;
											var v898 = v893;
											if v894 {
												let v899 = sqrt(((v795 * v795) + ((v793 * v793) + (v794 * v794))));
												let v900 = (v899 > 1e-12f);
												let v901 = (1f / v899);
												v895 = select(0f, (v795 * v901), v900);
												v896 = select(1f, (v794 * v901), v900);
												v897 = select(0f, (v793 * v901), v900);
												v898 = (v899 - v803);
											}
											v797 = v895;
											v798 = v896;
											v799 = v897;
											v800 = v898;
											v801 = false;
										}
										var v902 = 0u;
										var v903 = v797;
										var v904 = v798;
										var v905 = v799;
										var v906 = v800;
										if v801 {
											let v907 = colliders_[v447 + 5u];
											let v908 = bitcast<f32>(v907.x);
											let v909 = bitcast<f32>(v907.y);
											let v910 = bitcast<f32>(v907.z);
											let v911 = bitcast<f32>(v907.w);
											let v912 = colliders_[v447 + 6u];
											let v913 = bitcast<f32>(v912.x);
											let v914 = bitcast<f32>(v912.y);
											let v915 = bitcast<f32>(v912.z);
											let v916 = bitcast<f32>(v912.w);
											let v917 = colliders_[v447 + 7u];
											let v918 = bitcast<f32>(v917.x);
											let v919 = colliders_[v447 + 9u];
											let v920 = bitcast<f32>(v919.z);
											let v921 = bitcast<f32>(v919.w);
											let v922 = colliders_[v447 + 10u];
											let v923 = bitcast<f32>(v922.x);
											let v924 = colliders_[v447 + 8u];
											let v925 = colliders_[v447 + 2u];
											let v926 = select(0f, (bitcast<f32>(v925.w) + 0f), v766);
											let v927 = ((v795 * bitcast<f32>(v924.w)) + ((v794 * bitcast<f32>(v924.x)) + (v793 * bitcast<f32>(v917.y))));
											let v928 = ((v795 * bitcast<f32>(v919.x)) + ((v794 * bitcast<f32>(v924.y)) + (v793 * bitcast<f32>(v917.z))));
											let v929 = ((v795 * bitcast<f32>(v919.y)) + ((v794 * bitcast<f32>(v924.z)) + (v793 * bitcast<f32>(v917.w))));
											let v930 = colliders_[v447 + 3u];
											let v931 = colliders_[v447];
											let v932 = v931.x + (v930.x * u32(min(max((bitcast<f32>(v930.y) * v926), 0f), 7f))) * 2u;
											let v933 = pool_[v932];
											let v934 = pool_[v932 + 1u];
											let v935 = (v920 * max(max((bitcast<f32>(v933.x) - v927), ((v927 - bitcast<f32>(v934.x)) + 0f)), 0f));
											let v936 = (v921 * max(max((bitcast<f32>(v933.y) - v928), ((v928 - bitcast<f32>(v934.y)) + 0f)), 0f));
											let v937 = (v923 * max(max((bitcast<f32>(v933.z) - v929), ((v929 - bitcast<f32>(v934.z)) + 0f)), 0f));
											let v938 = (!(v926 == 0f));
											var v939 = false;
											var v940 = (v796 * v796);
											var v941 = 0f;
											var v942 = 0f;
											var v943 = 0f;
											var v944 = false;
											var v945 = 0u;
											var v946 = (((v935 * v935) + (v936 * v936)) + (v937 * v937));
											var v947 = (v934.w | (v933.w << 3u));
											var v948 = 3e+38f;
											var v949 = 0u;
											var v950 = bool();
											var v951 = f32();
											var v952 = f32();
											var v953 = f32();
											var v954 = f32();
											var v955 = bool();
											var v956 = u32();
											var v957 = f32();
											loop {
												let v958 = v939;
												let v959 = v940;
												let v960 = v941;
												let v961 = v942;
												let v962 = v943;
												let v963 = v944;
												let v964 = v945;
												let v965 = v946;
												let v966 = v947;
												let v967 = v948;
												let v968 = v949;
												let v969 = (v965 < v959);
												let v970 = (v966 & 7u);
												var v971 = v965;
												var v972 = v966;
												var v973 = v967;
												var v974 = v968;
												var v975 = v969;
												var v976 = v970;
												if (v969 & (v970 == 0u)) {
													var v977 = v968;
													var v978 = v967;
													var v979 = v966;
													var v980 = f32();
													var v981 = u32();
													var v982 = bool();
													var v983 = u32();
													var v984 = u32();
													var v985 = f32();
													loop {
														let v986 = v977;
														let v987 = v978;
														let v988 = v979;
														let v989 = v932 + (v988 >> 3u) * 2u;
														let v990 = pool_[v989];
														let v991 = pool_[v989 + 1u];
														let v992 = (v991.w | (v990.w << 3u));
														let v993 = (v920 * max(max((bitcast<f32>(v990.x) - v927), ((v927 - bitcast<f32>(v991.x)) + 0f)), 0f));
														let v994 = (v921 * max(max((bitcast<f32>(v990.y) - v928), ((v928 - bitcast<f32>(v991.y)) + 0f)), 0f));
														let v995 = (v923 * max(max((bitcast<f32>(v990.z) - v929), ((v929 - bitcast<f32>(v991.z)) + 0f)), 0f));
														let v996 = (((v993 * v993) + (v994 * v994)) + (v995 * v995));
														let v997 = pool_[v989 + 2u];
														let v998 = pool_[v989 + 3u];
														let v999 = (v998.w | (v997.w << 3u));
														let v1000 = (v920 * max(max((bitcast<f32>(v997.x) - v927), ((v927 - bitcast<f32>(v998.x)) + 0f)), 0f));
														let v1001 = (v921 * max(max((bitcast<f32>(v997.y) - v928), ((v928 - bitcast<f32>(v998.y)) + 0f)), 0f));
														let v1002 = (v923 * max(max((bitcast<f32>(v997.z) - v929), ((v929 - bitcast<f32>(v998.z)) + 0f)), 0f));
														let v1003 = (((v1000 * v1000) + (v1001 * v1001)) + (v1002 * v1002));
														let v1004 = (v996 <= v1003);
														let v1005 = select(v996, v1003, v1004);
														let v1006 = select(v999, v992, v1004);
														let v1007 = select(v1003, v996, v1004);
														var v1008 = f32();
														var v1009 = true;
														if (!(v1005 < v959)) {
															v1008 = min(v1005, v987);
															v1009 = false;
														}
														var v1010 = v1008;
														var v1011 = v986;
														if v1009 {
															stack[v986 * 2u] = select(v992, v999, v1004);
															stack[v986 * 2u + 1u] = bitcast<u32>(v1005);
															v1010 = v987;
															v1011 = (v986 + 1u);
														}
														let v1012 = (v1007 < v959);
														let v1013 = (v1006 & 7u);
														if (!(v1012 & (v1013 == 0u))) {
															v980 = v1010;
															v981 = v1011;
															v982 = v1012;
															v983 = v1013;
															v984 = v1006;
															v985 = v1007;
															break;
														}
														else {
															v977 = v1011;
															v978 = v1010;
															v979 = v1006;
															continue;
														}
													}
													v971 = v985;
													v972 = v984;
													v973 = v980;
													v974 = v981;
													v975 = v982;
													v976 = v983;
												}
												var v1014 = f32();
												var v1015 = true;
												if (!v975) {
													v1014 = min(v971, v973);
													v1015 = false;
												}
												var v1016 = v958;
												var v1017 = v959;
												var v1018 = v960;
												var v1019 = v961;
												var v1020 = v962;
												var v1021 = v963;
												var v1022 = v964;
												var v1023 = v1014;
												if v1015 {
													var v1024 = v964;
													var v1025 = v963;
													var v1026 = v962;
													var v1027 = v961;
													var v1028 = v960;
													var v1029 = v959;
													var v1030 = v958;
													if (v976 != 0u) {
														let v1031 = (v972 >> 3u);
														let v1032 = colliders_[v447];
														var v1033 = 0u;
														var v1034 = v964;
														var v1035 = v963;
														var v1036 = v962;
														var v1037 = v961;
														var v1038 = v960;
														var v1039 = v959;
														var v1040 = f32();
														var v1041 = f32();
														var v1042 = f32();
														var v1043 = f32();
														var v1044 = bool();
														var v1045 = u32();
														loop {
															let v1046 = v1033;
															let v1047 = v1034;
															let v1048 = v1035;
															let v1049 = v1036;
															let v1050 = v1037;
															let v1051 = v1038;
															let v1052 = v1039;
															let v1053 = (v1046 + v1031);
															let v1054 = (v1053 * 3u);
															let v1055 = v1032.z + v1054;
															let v1056 = pool_[v1055];
															let v1057 = bitcast<f32>(v1056.x);
															let v1058 = bitcast<f32>(v1056.y);
															let v1059 = bitcast<f32>(v1056.z);
															let v1060 = pool_[v1055 + 1u];
															let v1061 = bitcast<f32>(v1060.x);
															let v1062 = bitcast<f32>(v1060.y);
															let v1063 = bitcast<f32>(v1060.z);
															let v1064 = pool_[v1055 + 2u];
															let v1065 = bitcast<f32>(v1064.x);
															let v1066 = bitcast<f32>(v1064.y);
															let v1067 = bitcast<f32>(v1064.z);
															var v1068 = v1057;
															var v1069 = v1058;
															var v1070 = v1059;
															var v1071 = v1061;
															var v1072 = v1062;
															var v1073 = v1063;
															var v1074 = v1065;
															var v1075 = v1066;
															var v1076 = v1067;
															if v938 {
																let v1077 = colliders_[v447 + 2u];
																let v1078 = v1077.x + v1054;
																let v1079 = pool_[v1078];
																let v1080 = pool_[v1078 + 1u];
																let v1081 = pool_[v1078 + 2u];
																v1068 = (v1057 - (v926 * bitcast<f32>(v1079.x)));
																v1069 = (v1058 - (v926 * bitcast<f32>(v1079.y)));
																v1070 = (v1059 - (v926 * bitcast<f32>(v1079.z)));
																v1071 = (v1061 - (v926 * bitcast<f32>(v1080.x)));
																v1072 = (v1062 - (v926 * bitcast<f32>(v1080.y)));
																v1073 = (v1063 - (v926 * bitcast<f32>(v1080.z)));
																v1074 = (v1065 - (v926 * bitcast<f32>(v1081.x)));
																v1075 = (v1066 - (v926 * bitcast<f32>(v1081.y)));
																v1076 = (v1067 - (v926 * bitcast<f32>(v1081.z)));
															}
															let v1082 = (v1068 - v927);
															let v1083 = (v1069 - v928);
															let v1084 = (v1070 - v929);
															let v1085 = (v1071 - v927);
															let v1086 = (v1072 - v928);
															let v1087 = (v1073 - v929);
															let v1088 = (v1074 - v927);
															let v1089 = (v1075 - v928);
															let v1090 = (v1076 - v929);
															let v1091 = (v920 * max(max(min(min(v1082, v1085), v1088), (0f - max(max(v1082, v1085), v1088))), 0f));
															let v1092 = (v921 * max(max(min(min(v1083, v1086), v1089), (0f - max(max(v1083, v1086), v1089))), 0f));
															let v1093 = (v923 * max(max(min(min(v1084, v1087), v1090), (0f - max(max(v1084, v1087), v1090))), 0f));
															var v1094 = v1052;
															var v1095 = v1051;
															var v1096 = v1050;
															var v1097 = v1049;
															var v1098 = v1048;
															var v1099 = v1047;
															if (!((((v1091 * v1091) + (v1092 * v1092)) + (v1093 * v1093)) >= v1052)) {
																let v1100 = (((v908 * v1082) + (v911 * v1083)) + (v915 * v1084));
																let v1101 = (((v909 * v1082) + (v913 * v1083)) + (v916 * v1084));
																let v1102 = (((v910 * v1082) + (v914 * v1083)) + (v918 * v1084));
																let v1103 = (((v908 * v1085) + (v911 * v1086)) + (v915 * v1087));
																let v1104 = (((v909 * v1085) + (v913 * v1086)) + (v916 * v1087));
																let v1105 = (((v910 * v1085) + (v914 * v1086)) + (v918 * v1087));
																let v1106 = (((v908 * v1088) + (v911 * v1089)) + (v915 * v1090));
																let v1107 = (((v909 * v1088) + (v913 * v1089)) + (v916 * v1090));
																let v1108 = (((v910 * v1088) + (v914 * v1089)) + (v918 * v1090));
																let v1109 = (v1103 - v1100);
																let v1110 = (v1104 - v1101);
																let v1111 = (v1105 - v1102);
																let v1112 = (v1106 - v1103);
																let v1113 = (v1107 - v1104);
																let v1114 = (v1108 - v1105);
																let v1115 = (v1100 - v1106);
																let v1116 = (v1101 - v1107);
																let v1117 = (v1102 - v1108);
																let v1118 = ((v1110 * v1114) - (v1111 * v1113));
																let v1119 = ((v1111 * v1112) - (v1109 * v1114));
																let v1120 = ((v1109 * v1113) - (v1110 * v1112));
																let v1121 = inverseSqrt((((v1120 * v1120) + ((v1118 * v1118) + (v1119 * v1119))) + 1e-30f));
																let v1122 = (v1118 * v1121);
																let v1123 = (v1119 * v1121);
																let v1124 = (v1120 * v1121);
																let v1125 = ((v1102 * v1124) + ((v1100 * v1122) + (v1101 * v1123)));
																let v1126 = (-v1125);
																var v1127 = v1047;
																var v1128 = v1048;
																var v1129 = v1049;
																var v1130 = v1050;
																var v1131 = v1051;
																var v1132 = v1052;
																if (!((v1125 * v1125) >= v1052)) {
																	let v1133 = ((((((v1100 * v1110) - (v1101 * v1109)) * v1124) + ((((v1101 * v1111) - (v1102 * v1110)) * v1122) + (((v1102 * v1109) - (v1100 * v1111)) * v1123))) > 0f) & (((((v1103 * v1113) - (v1104 * v1112)) * v1124) + ((((v1104 * v1114) - (v1105 * v1113)) * v1122) + (((v1105 * v1112) - (v1103 * v1114)) * v1123))) > 0f));
																	let v1134 = ((((((v1106 * v1116) - (v1107 * v1115)) * v1124) + ((((v1107 * v1117) - (v1108 * v1116)) * v1122) + (((v1108 * v1115) - (v1106 * v1117)) * v1123))) > 0f) & v1133);
																	var v1135 = f32();
																	var v1136 = f32();
																	var v1137 = f32();
																	var v1138 = false;
																	var v1139 = true;
																	if (!v1134) {
																		let v1140 = min(max(((-((v1102 * v1111) + ((v1100 * v1109) + (v1101 * v1110)))) / (((v1111 * v1111) + ((v1109 * v1109) + (v1110 * v1110))) + 1e-36f)), 0f), 1f);
																		let v1141 = (v1100 + (v1109 * v1140));
																		let v1142 = (v1101 + (v1110 * v1140));
																		let v1143 = (v1102 + (v1111 * v1140));
																		let v1144 = min(max(((-((v1105 * v1114) + ((v1103 * v1112) + (v1104 * v1113)))) / (((v1114 * v1114) + ((v1112 * v1112) + (v1113 * v1113))) + 1e-36f)), 0f), 1f);
																		let v1145 = (v1103 + (v1112 * v1144));
																		let v1146 = (v1104 + (v1113 * v1144));
																		let v1147 = (v1105 + (v1114 * v1144));
																		let v1148 = (((v1143 * v1143) + ((v1141 * v1141) + (v1142 * v1142))) < ((v1147 * v1147) + ((v1145 * v1145) + (v1146 * v1146))));
																		let v1149 = select(v1145, v1141, v1148);
																		let v1150 = select(v1146, v1142, v1148);
																		let v1151 = select(v1147, v1143, v1148);
																		let v1152 = min(max(((-((v1108 * v1117) + ((v1106 * v1115) + (v1107 * v1116)))) / (((v1117 * v1117) + ((v1115 * v1115) + (v1116 * v1116))) + 1e-36f)), 0f), 1f);
																		let v1153 = (v1106 + (v1115 * v1152));
																		let v1154 = (v1107 + (v1116 * v1152));
																		let v1155 = (v1108 + (v1117 * v1152));
																		let v1156 = (((v1151 * v1151) + ((v1149 * v1149) + (v1150 * v1150))) < ((v1155 * v1155) + ((v1153 * v1153) + (v1154 * v1154))));
																		let v1157 = select(v1153, v1149, v1156);
																		let v1158 = select(v1154, v1150, v1156);
																		let v1159 = select(v1155, v1151, v1156);
																		v1135 = (-v1159);
																		v1136 = (-v1158);
																		v1137 = (-v1157);
																		v1138 = (((v1159 * v1159) + ((v1157 * v1157) + (v1158 * v1158))) < v1052);
																		v1139 = false;
																	}
																	var v1160 = v1135;
																	var v1161 = v1136;
																	var v1162 = v1137;
																	var v1163 = v1138;
																	if v1139 {
																		v1160 = (v1124 * v1126);
																		v1161 = (v1123 * v1126);
																		v1162 = (v1122 * v1126);
																		v1163 = true;
																	}
																	var v1164 = v1047;
																	var v1165 = v1048;
																	var v1166 = v1049;
																	var v1167 = v1050;
																	var v1168 = v1051;
																	var v1169 = v1052;
																	if v1163 {
																		let v1170 = (((v1162 * v1162) + (v1161 * v1161)) + (v1160 * v1160));
																		let v1171 = (v1170 > 1e-24f);
																		v1164 = v1053;
																		v1165 = true;
																		v1166 = select(v1124, v1160, v1171);
																		v1167 = select(v1123, v1161, v1171);
																		v1168 = select(v1122, v1162, v1171);
																		v1169 = v1170;
																	}
																	v1127 = v1164;
																	v1128 = v1165;
																	v1129 = v1166;
																	v1130 = v1167;
																	v1131 = v1168;
																	v1132 = v1169;
																}
																v1094 = v1132;
																v1095 = v1131;
																v1096 = v1130;
																v1097 = v1129;
																v1098 = v1128;
																v1099 = v1127;
															}
															let v1172 = (v1046 + 1u);
															if (v1172 == v976) {
																v1040 = v1094;
																v1041 = v1095;
																v1042 = v1096;
																v1043 = v1097;
																v1044 = v1098;
																v1045 = v1099;
																break;
															}
															else {
																v1033 = v1172;
																v1034 = v1099;
																v1035 = v1098;
																v1036 = v1097;
																v1037 = v1096;
																v1038 = v1095;
																v1039 = v1094;
																continue;
															}
														}
														v1024 = v1045;
														v1025 = v1044;
														v1026 = v1043;
														v1027 = v1042;
														v1028 = v1041;
														v1029 = v1040;
														v1030 = true;
													}
													v1016 = v1030;
													v1017 = v1029;
													v1018 = v1028;
													v1019 = v1027;
													v1020 = v1026;
													v1021 = v1025;
													v1022 = v1024;
													v1023 = v973;
												}
												var v1173 = u32();
												var v1174 = u32();
												var v1175 = f32();
												var v1176 = true;
												if (v974 != 0u) {
													let v1177 = (v974 + 4294967295u);
													let v1178 = stack[v1177 * 2u];
													let v1179 = stack[v1177 * 2u + 1u];
													v1173 = v1177;
													v1174 = v1178;
													v1175 = bitcast<f32>(v1179);
													v1176 = false;
												}
												if v1176 {
													v950 = v1016;
													v951 = v1017;
													v952 = v1018;
													v953 = v1019;
													v954 = v1020;
													v955 = v1021;
													v956 = v1022;
													v957 = v1023;
													break;
												}
												else {
													v939 = v1016;
													v940 = v1017;
													v941 = v1018;
													v942 = v1019;
													v943 = v1020;
													v944 = v1021;
													v945 = v1022;
													v946 = v1175;
													v947 = v1174;
													v948 = v1023;
													v949 = v1173;
													continue;
												}
											}
											let v1180 = inverseSqrt(((((v952 * v952) + (v953 * v953)) + (v954 * v954)) + 1e-30f));
											v902 = v956;
											v903 = (v954 * v1180);
											v904 = (v953 * v1180);
											v905 = (v952 * v1180);
											v906 = select(select(max(sqrt(v957), v796), v796, v950), sqrt(v951), v955);
										}
										var v1181 = v786;
										var v1182 = false;
										var v1183 = false;
										var v1184 = v787;
										var v1185 = v788;
										var v1186 = v758;
										var v1187 = v759;
										var v1188 = v760;
										if (!((v785 == 0u) & (v906 <= 0f))) {
											var v1189 = v791;
											var v1190 = v790;
											var v1191 = v789;
											var v1192 = v788;
											var v1193 = v787;
											var v1194 = true;
											var v1195 = false;
											var v1196 = v786;
											if (!(v906 < min(v338, v786))) {
												let v1197 = (v906 - v298);
												var v1198 = v760;
												var v1199 = v759;
												var v1200 = v758;
												var v1201 = v788;
												var v1202 = v787;
												var v1203 = false;
												var v1204 = false;
												if (!(v792 <= max(v1197, 0f))) {
													var v1205 = v787;
													var v1206 = true;
													var v1207 = false;
													if (v785 != 47u) {
														v1205 = min((v787 + (max(v1197, (v906 * 0.5f)) / v765)), 1f);
														v1206 = false;
														v1207 = true;
													}
													v1198 = v791;
													v1199 = v790;
													v1200 = v789;
													v1201 = v787;
													v1202 = v1205;
													v1203 = v1206;
													v1204 = v1207;
												}
												v1189 = v1198;
												v1190 = v1199;
												v1191 = v1200;
												v1192 = v1201;
												v1193 = v1202;
												v1194 = v1203;
												v1195 = v1204;
												v1196 = v906;
											}
											v1181 = v1196;
											v1182 = v1195;
											v1183 = v1194;
											v1184 = v1193;
											v1185 = v1192;
											v1186 = v1191;
											v1187 = v1190;
											v1188 = v1189;
										}
										if (!v1182) {
											v774 = v1181;
											v775 = v1183;
											v776 = v1185;
											v777 = v1186;
											v778 = v1187;
											v779 = v1188;
											v780 = v902;
											v781 = v903;
											v782 = v904;
											v783 = v905;
											v784 = v906;
											break;
										}
										else {
											v767 = (v785 + 1u);
											v768 = v1181;
											v769 = v1184;
											v770 = v1185;
											v771 = v1186;
											v772 = v1187;
											v773 = v1188;
											continue;
										}
									}
									var v1208 = 1f;
									var v1209 = 0f;
									var v1210 = 0f;
									var v1211 = 0f;
									var v1212 = v777;
									var v1213 = v778;
									var v1214 = v779;
									var v1215 = 0u;
									if v775 {
										let v1216 = (v784 < v774);
										v1208 = v776;
										v1209 = select(0f, v783, v1216);
										v1210 = select(0f, v782, v1216);
										v1211 = select(0f, v781, v1216);
										v1212 = (v746 + (v762 * v776));
										v1213 = (v750 + (v763 * v776));
										v1214 = (v754 + (v764 * v776));
										v1215 = v780;
									}
									var v1217 = v437;
									var v1218 = v438;
									var v1219 = v439;
									var v1220 = v440;
									var v1221 = v441;
									var v1222 = v442;
									var v1223 = v443;
									var v1224 = v444;
									var v1225 = v445;
									if (!(v1208 >= v444)) {
										v1217 = v1215;
										v1218 = (v737 + (((v745 * v1212) + (v749 * v1213)) + (v753 * v1214)));
										v1219 = (v736 + (((v743 * v1212) + (v748 * v1213)) + (v752 * v1214)));
										v1220 = (v734 + (((v742 * v1212) + (v747 * v1213)) + (v751 * v1214)));
										v1221 = (((v745 * v1209) + (v749 * v1210)) + (v753 * v1211));
										v1222 = (((v743 * v1209) + (v748 * v1210)) + (v752 * v1211));
										v1223 = (((v742 * v1209) + (v747 * v1210)) + (v751 * v1211));
										v1224 = v1208;
										v1225 = v446;
									}
									v724 = v1217;
									v725 = v1218;
									v726 = v1219;
									v727 = v1220;
									v728 = v1221;
									v729 = v1222;
									v730 = v1223;
									v731 = v1224;
									v732 = v1225;
								}
								let v1226 = (v436 + 1u);
								if (v1226 == v376) {
									v427 = v724;
									v428 = v725;
									v429 = v726;
									v430 = v727;
									v431 = v728;
									v432 = v729;
									v433 = v730;
									v434 = v731;
									v435 = v732;
									break;
								}
								else {
									v417 = v1226;
									v418 = v724;
									v419 = v725;
									v420 = v726;
									v421 = v727;
									v422 = v728;
									v423 = v729;
									v424 = v730;
									v425 = v731;
									v426 = v732;
									continue;
								}
							}
							v407 = v427;
							v408 = v428;
							v409 = v429;
							v410 = v430;
							v411 = v431;
							v412 = v432;
							v413 = v433;
							v414 = v434;
							v415 = v435;
						}
						var v1227 = u32();
						var v1228 = u32();
						var v1229 = f32();
						var v1230 = true;
						if (v374 != 0u) {
							let v1231 = (v374 + 4294967295u);
							let v1232 = stack[v1231 * 2u + 64u];
							let v1233 = stack[v1231 * 2u + 65u];
							v1227 = v1231;
							v1228 = v1232;
							v1229 = bitcast<f32>(v1233);
							v1230 = false;
						}
						if v1230 {
							v351 = v407;
							v352 = v408;
							v353 = v409;
							v354 = v410;
							v355 = v411;
							v356 = v412;
							v357 = v413;
							v358 = v415;
							break;
						}
						else {
							v339 = v415;
							v340 = v414;
							v341 = v413;
							v342 = v412;
							v343 = v411;
							v344 = v410;
							v345 = v409;
							v346 = v408;
							v347 = v407;
							v348 = v1229;
							v349 = v1228;
							v350 = v1227;
							continue;
						}
					}
					v322 = ((((v351 << 12u) | v358) >> 12u) * 3u);
					v323 = v352;
					v324 = v353;
					v325 = v354;
					v326 = v355;
					v327 = v356;
					v328 = v357;
					v329 = v358;
				}
				v310 = v329;
				v311 = v328;
				v312 = v327;
				v313 = v326;
				v314 = v325;
				v315 = v324;
				v316 = v323;
				v317 = v322;
			}
			var v1234 = v204;
			var v1235 = v205;
			var v1236 = v206;
			var v1237 = v207;
			var v1238 = v208;
			var v1239 = v209;
			if (v310 != 4294967295u) {
				let v1240 = (v310 & 4095u);
				let v1241 = signature_[13u].x;
				let v1242 = v1241 + v1240 * 27u;
				let v1243 = colliders_[v1242 + 22u];
				let v1244 = colliders_[v1242 + 23u];
				let v1245 = bitcast<f32>(v1244.y);
				let v1246 = bitcast<f32>(v1244.z);
				let v1247 = bitcast<f32>(v1244.w);
				let v1248 = colliders_[v1242 + 21u];
				let v1249 = (v314 - bitcast<f32>(v1248.w));
				let v1250 = (v315 - bitcast<f32>(v1243.x));
				let v1251 = (v316 - bitcast<f32>(v1243.y));
				let v1252 = (bitcast<f32>(v1243.z) + ((v1246 * v1251) - (v1247 * v1250)));
				let v1253 = (bitcast<f32>(v1243.w) + ((v1247 * v1249) - (v1245 * v1251)));
				let v1254 = (bitcast<f32>(v1244.x) + ((v1245 * v1250) - (v1246 * v1249)));
				let v1255 = colliders_[v1242 + 2u];
				var v1256 = 0f;
				var v1257 = 0f;
				var v1258 = 0f;
				if (!(bitcast<f32>(v1255.z) == 0f)) {
					let v1259 = colliders_[v1242 + 19u];
					let v1260 = bitcast<f32>(v1259.z);
					let v1261 = bitcast<f32>(v1259.w);
					let v1262 = colliders_[v1242 + 20u];
					let v1263 = bitcast<f32>(v1262.x);
					let v1264 = (((v1249 * v1260) + (v1250 * v1261)) + (v1251 * v1263));
					let v1265 = bitcast<f32>(v1262.y);
					let v1266 = bitcast<f32>(v1262.z);
					let v1267 = bitcast<f32>(v1262.w);
					let v1268 = (((v1249 * v1265) + (v1250 * v1266)) + (v1251 * v1267));
					let v1269 = colliders_[v1242 + 21u];
					let v1270 = bitcast<f32>(v1269.x);
					let v1271 = bitcast<f32>(v1269.y);
					let v1272 = bitcast<f32>(v1269.z);
					let v1273 = (((v1249 * v1270) + (v1250 * v1271)) + (v1251 * v1272));
					let v1274 = colliders_[v1242 + 2u];
					let v1275 = bitcast<f32>(v1274.w);
					let v1276 = colliders_[v1242];
					let v1277 = v1276.z + v317;
					let v1278 = pool_[v1277];
					let v1279 = bitcast<f32>(v1278.x);
					let v1280 = bitcast<f32>(v1278.y);
					let v1281 = bitcast<f32>(v1278.z);
					let v1282 = pool_[v1277 + 1u];
					let v1283 = bitcast<f32>(v1282.x);
					let v1284 = bitcast<f32>(v1282.y);
					let v1285 = bitcast<f32>(v1282.z);
					let v1286 = pool_[v1277 + 2u];
					let v1287 = bitcast<f32>(v1286.x);
					let v1288 = bitcast<f32>(v1286.y);
					let v1289 = bitcast<f32>(v1286.z);
					var v1290 = v1279;
					var v1291 = v1280;
					var v1292 = v1281;
					var v1293 = v1283;
					var v1294 = v1284;
					var v1295 = v1285;
					var v1296 = v1287;
					var v1297 = v1288;
					var v1298 = v1289;
					if (!(v1275 == 0f)) {
						let v1299 = colliders_[v1242 + 2u];
						let v1300 = v1299.x + v317;
						let v1301 = pool_[v1300];
						let v1302 = pool_[v1300 + 1u];
						let v1303 = pool_[v1300 + 2u];
						v1290 = (v1279 - (v1275 * bitcast<f32>(v1301.x)));
						v1291 = (v1280 - (v1275 * bitcast<f32>(v1301.y)));
						v1292 = (v1281 - (v1275 * bitcast<f32>(v1301.z)));
						v1293 = (v1283 - (v1275 * bitcast<f32>(v1302.x)));
						v1294 = (v1284 - (v1275 * bitcast<f32>(v1302.y)));
						v1295 = (v1285 - (v1275 * bitcast<f32>(v1302.z)));
						v1296 = (v1287 - (v1275 * bitcast<f32>(v1303.x)));
						v1297 = (v1288 - (v1275 * bitcast<f32>(v1303.y)));
						v1298 = (v1289 - (v1275 * bitcast<f32>(v1303.z)));
					}
					let v1304 = colliders_[v1242 + 7u];
					let v1305 = colliders_[v1242 + 8u];
					let v1306 = colliders_[v1242 + 9u];
					let v1307 = (((v1264 * bitcast<f32>(v1304.y)) + (v1268 * bitcast<f32>(v1305.x))) + (v1273 * bitcast<f32>(v1305.w)));
					let v1308 = (((v1264 * bitcast<f32>(v1304.z)) + (v1268 * bitcast<f32>(v1305.y))) + (v1273 * bitcast<f32>(v1306.x)));
					let v1309 = (((v1264 * bitcast<f32>(v1304.w)) + (v1268 * bitcast<f32>(v1305.z))) + (v1273 * bitcast<f32>(v1306.y)));
					let v1310 = (v1293 - v1290);
					let v1311 = (v1294 - v1291);
					let v1312 = (v1295 - v1292);
					let v1313 = (v1296 - v1290);
					let v1314 = (v1297 - v1291);
					let v1315 = (v1298 - v1292);
					let v1316 = ((v1311 * v1315) - (v1312 * v1314));
					let v1317 = ((v1312 * v1313) - (v1310 * v1315));
					let v1318 = ((v1310 * v1314) - (v1311 * v1313));
					let v1319 = (v1290 - v1307);
					let v1320 = (v1291 - v1308);
					let v1321 = (v1292 - v1309);
					let v1322 = (v1293 - v1307);
					let v1323 = (v1294 - v1308);
					let v1324 = (v1295 - v1309);
					let v1325 = (v1296 - v1307);
					let v1326 = (v1297 - v1308);
					let v1327 = (v1298 - v1309);
					let v1328 = max(((v1318 * ((v1322 * v1326) - (v1325 * v1323))) + ((v1316 * ((v1323 * v1327) - (v1326 * v1324))) + (v1317 * ((v1325 * v1324) - (v1322 * v1327))))), 1e-30f);
					let v1329 = max(((v1318 * ((v1325 * v1320) - (v1319 * v1326))) + ((v1316 * ((v1326 * v1321) - (v1320 * v1327))) + (v1317 * ((v1319 * v1327) - (v1325 * v1321))))), 1e-30f);
					let v1330 = max(((v1318 * ((v1319 * v1323) - (v1322 * v1320))) + ((v1316 * ((v1320 * v1324) - (v1323 * v1321))) + (v1317 * ((v1322 * v1321) - (v1319 * v1324))))), 1e-30f);
					let v1331 = (1f / (v1330 + (v1328 + v1329)));
					let v1332 = (v1328 * v1331);
					let v1333 = (v1329 * v1331);
					let v1334 = (v1330 * v1331);
					let v1335 = colliders_[v1242 + 2u];
					let v1336 = v1335.x + v317;
					let v1337 = pool_[v1336];
					let v1338 = pool_[v1336 + 1u];
					let v1339 = pool_[v1336 + 2u];
					let v1340 = ((bitcast<f32>(v1339.x) * v1334) + ((bitcast<f32>(v1337.x) * v1332) + (bitcast<f32>(v1338.x) * v1333)));
					let v1341 = ((bitcast<f32>(v1339.y) * v1334) + ((bitcast<f32>(v1337.y) * v1332) + (bitcast<f32>(v1338.y) * v1333)));
					let v1342 = ((bitcast<f32>(v1339.z) * v1334) + ((bitcast<f32>(v1337.z) * v1332) + (bitcast<f32>(v1338.z) * v1333)));
					let v1343 = colliders_[v1242 + 5u];
					let v1344 = colliders_[v1242 + 6u];
					let v1345 = (((bitcast<f32>(v1343.x) * v1340) + (bitcast<f32>(v1343.w) * v1341)) + (v1342 * bitcast<f32>(v1344.z)));
					let v1346 = (((bitcast<f32>(v1343.y) * v1340) + (bitcast<f32>(v1344.x) * v1341)) + (v1342 * bitcast<f32>(v1344.w)));
					let v1347 = (((bitcast<f32>(v1343.z) * v1340) + (bitcast<f32>(v1344.y) * v1341)) + (v1342 * bitcast<f32>(v1304.x)));
					v1256 = (((v1263 * v1345) + (v1267 * v1346)) + (v1272 * v1347));
					v1257 = (((v1261 * v1345) + (v1266 * v1346)) + (v1271 * v1347));
					v1258 = (((v1260 * v1345) + (v1265 * v1346)) + (v1270 * v1347));
				}
				let v1348 = (v206 - (v1252 + v1258));
				let v1349 = (v205 - (v1253 + v1257));
				let v1350 = (v204 - (v1254 + v1256));
				let v1351 = (((v311 * v1348) + (v312 * v1349)) + (v313 * v1350));
				var v1352 = v204;
				var v1353 = v205;
				var v1354 = v206;
				if (!(v1351 >= 0f)) {
					let v1355 = colliders_[v1242 + 24u];
					let v1356 = ((max(bitcast<f32>(v1355.y), 0f) + 1f) * (-v1351));
					let v1357 = (v1348 - (v311 * v1351));
					let v1358 = (v1349 - (v312 * v1351));
					let v1359 = (v1350 - (v313 * v1351));
					let v1360 = (max(bitcast<f32>(v1355.x), 0f) * v1356);
					let v1361 = ((v1359 * v1359) + ((v1357 * v1357) + (v1358 * v1358)));
					var v1362 = v1357;
					var v1363 = v1358;
					var v1364 = v1359;
					if (v1361 > (v1360 * v1360)) {
						let v1365 = (v1360 * inverseSqrt(v1361));
						v1362 = (v1357 * v1365);
						v1363 = (v1358 * v1365);
						v1364 = (v1359 * v1365);
					}
					let v1366 = ((v311 * v1356) - v1362);
					let v1367 = ((v312 * v1356) - v1363);
					let v1368 = ((v313 * v1356) - v1364);
					let v1369 = (v206 + v1366);
					let v1370 = (v205 + v1367);
					let v1371 = (v204 + v1368);
					let v1372 = (v302 * v1366);
					let v1373 = (v302 * v1367);
					let v1374 = (v302 * v1368);
					let v1375 = colliders_[v1242 + 24u];
					let v1376 = bitcast<f32>(v1375.z);
					if (!(v1376 == 0f)) {
						if (!((((v1372 * v1372) + (v1373 * v1373)) + (v1374 * v1374)) == 0f)) {
							let v1377 = (1f / v1376);
							let v1378 = (v1377 * ((v1251 * v1373) - (v1250 * v1374)));
							let v1379 = (v1377 * ((v1249 * v1374) - (v1251 * v1372)));
							let v1380 = (v1377 * ((v1250 * v1372) - (v1249 * v1373)));
							let v1381 = signature_[15u].x;
							let v1382 = v1381 * 2u + v1240 * 31u;
							let v1383 = wide_from_float(min(max((v1372 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1384 = u32(atomicAdd(&impulse_sums_[v1382 * 2u], u32(v1383.x)));
							let v1385 = (u32((v1384 > (v1383.x ^ 4294967295u))) + vec2u(v1383.y >> 0u, 0u).x);
							if (v1385 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 1u], u32(v1385));
							}
							let v1386 = wide_from_float(min(max((v1373 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1387 = u32(atomicAdd(&impulse_sums_[v1382 * 2u + 2u], u32(v1386.x)));
							let v1388 = (u32((v1387 > (v1386.x ^ 4294967295u))) + vec2u(v1386.y >> 0u, 0u).x);
							if (v1388 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 3u], u32(v1388));
							}
							let v1389 = wide_from_float(min(max((v1374 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v1390 = u32(atomicAdd(&impulse_sums_[v1382 * 2u + 4u], u32(v1389.x)));
							let v1391 = (u32((v1390 > (v1389.x ^ 4294967295u))) + vec2u(v1389.y >> 0u, 0u).x);
							if (v1391 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 5u], u32(v1391));
							}
							let v1392 = wide_from_float(min(max((v1378 * 16777216f), (-1e+15f)), 1e+15f));
							let v1393 = u32(atomicAdd(&impulse_sums_[v1382 * 2u + 6u], u32(v1392.x)));
							let v1394 = (u32((v1393 > (v1392.x ^ 4294967295u))) + vec2u(v1392.y >> 0u, 0u).x);
							if (v1394 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 7u], u32(v1394));
							}
							let v1395 = wide_from_float(min(max((v1379 * 16777216f), (-1e+15f)), 1e+15f));
							let v1396 = u32(atomicAdd(&impulse_sums_[v1382 * 2u + 8u], u32(v1395.x)));
							let v1397 = (u32((v1396 > (v1395.x ^ 4294967295u))) + vec2u(v1395.y >> 0u, 0u).x);
							if (v1397 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 9u], u32(v1397));
							}
							let v1398 = wide_from_float(min(max((v1380 * 16777216f), (-1e+15f)), 1e+15f));
							let v1399 = u32(atomicAdd(&impulse_sums_[v1382 * 2u + 10u], u32(v1398.x)));
							let v1400 = (u32((v1399 > (v1398.x ^ 4294967295u))) + vec2u(v1398.y >> 0u, 0u).x);
							if (v1400 != 0u) {
								atomicAdd(&impulse_sums_[v1382 * 2u + 11u], u32(v1400));
							}
						}
					}
					v1352 = v1371;
					v1353 = v1370;
					v1354 = v1369;
				}
				v1234 = v1352;
				v1235 = v1353;
				v1236 = v1354;
				v1237 = v316;
				v1238 = v315;
				v1239 = v314;
			}
			let v1401 = signature_[26u].z;
			let v1402 = signature_[27u].x;
			let v1403 = emissions_[v9 + 8u];
			let v1404 = ((v1403.x >> 24u) & 15u);
			let v1405 = v300 + v1404 * 6u;
			let v1406 = (v203 * (bitcast<f32>(materials_[v1405 + 3u].w) + 1.1f));
			var v1407 = 3e+38f;
			if (v1402 != 0u) {
				let v1408 = (1u << v1404);
				let v1409 = (v1406 * 1e-06f);
				let v1410 = (v1406 * 2f);
				let v1411 = (v1239 - v200);
				let v1412 = (v1238 - v201);
				let v1413 = (v1237 - v202);
				let v1414 = bitcast<f32>(signature_[10u].z);
				let v1415 = bitcast<f32>(signature_[10u].w);
				let v1416 = bitcast<f32>(signature_[11u].x);
				let v1417 = bitcast<f32>(signature_[11u].y);
				let v1418 = bitcast<f32>(signature_[11u].z);
				let v1419 = bitcast<f32>(signature_[11u].w);
				let v1420 = signature_[12u].x;
				let v1421 = signature_[13u].x;
				let v1422 = (v203 * (-0.02f));
				let v1423 = (v1406 * 0.5f);
				var v1424 = 3e+38f;
				var v1425 = 0u;
				var v1426 = f32();
				loop {
					let v1427 = v1424;
					let v1428 = v1425;
					let v1429 = v1401 + v1428 * 17u;
					let v1430 = drains_[v1429 + 16u];
					var v1431 = v1427;
					if ((v1430.z & v1408) != 0u) {
						let v1432 = drains_[v1429 + 12u];
						let v1433 = bitcast<f32>(v1432.w);
						let v1434 = drains_[v1429 + 13u];
						let v1435 = bitcast<f32>(v1434.x);
						let v1436 = bitcast<f32>(v1434.y);
						let v1437 = (v200 - v1433);
						let v1438 = (v201 - v1435);
						let v1439 = (v202 - v1436);
						let v1440 = drains_[v1429 + 10u];
						let v1441 = bitcast<f32>(v1440.z);
						let v1442 = bitcast<f32>(v1440.w);
						let v1443 = drains_[v1429 + 11u];
						let v1444 = bitcast<f32>(v1443.x);
						let v1445 = (((v1437 * v1441) + (v1438 * v1442)) + (v1439 * v1444));
						let v1446 = bitcast<f32>(v1443.y);
						let v1447 = bitcast<f32>(v1443.z);
						let v1448 = bitcast<f32>(v1443.w);
						let v1449 = (((v1437 * v1446) + (v1438 * v1447)) + (v1439 * v1448));
						let v1450 = bitcast<f32>(v1432.x);
						let v1451 = bitcast<f32>(v1432.y);
						let v1452 = bitcast<f32>(v1432.z);
						let v1453 = (((v1437 * v1450) + (v1438 * v1451)) + (v1439 * v1452));
						let v1454 = (v1239 - v1433);
						let v1455 = (v1238 - v1435);
						let v1456 = (v1237 - v1436);
						let v1457 = (((v1454 * v1441) + (v1455 * v1442)) + (v1456 * v1444));
						let v1458 = (((v1454 * v1446) + (v1455 * v1447)) + (v1456 * v1448));
						let v1459 = (((v1454 * v1450) + (v1455 * v1451)) + (v1456 * v1452));
						let v1460 = (v1457 - v1445);
						let v1461 = (v1458 - v1449);
						let v1462 = (v1459 - v1453);
						let v1463 = (v1409 + sqrt((((v1460 * v1460) + (v1461 * v1461)) + (v1462 * v1462))));
						let v1464 = drains_[v1429 + 4u];
						let v1465 = (v1464.x != 5u);
						var v1466 = f32();
						var v1467 = 0f;
						var v1468 = 0u;
						var v1469 = u32();
						var v1470 = f32();
						loop {
							let v1471 = v1466;
							let v1472 = v1467;
							let v1473 = v1468;
							let v1474 = (v1463 * (1f - v1472));
							let v1475 = (v1445 + (v1460 * v1472));
							let v1476 = (v1449 + (v1461 * v1472));
							let v1477 = (v1453 + (v1462 * v1472));
							let v1478 = (v1410 + v1474);
							var v1479 = f32();
							var v1480 = f32();
							var v1481 = f32();
							var v1482 = f32();
							var v1483 = true;
							if v1465 {
								let v1484 = drains_[v1429 + 4u];
								let v1485 = bitcast<f32>(v1484.y);
								let v1486 = bitcast<f32>(v1484.z);
								let v1487 = bitcast<f32>(v1484.w);
								var v1488 = f32();
								var v1489 = f32();
								var v1490 = f32();
								var v1491 = f32();
								var v1492 = false;
								var v1493 = true;
								if (i32(v1464.x) >= i32(2u)) {
									var v1494 = f32();
									var v1495 = f32();
									var v1496 = f32();
									var v1497 = f32();
									var v1498 = false;
									var v1499 = true;
									if (i32(v1464.x) >= i32(3u)) {
										var v1500 = f32();
										var v1501 = f32();
										var v1502 = f32();
										var v1503 = f32();
										var v1504 = true;
										if (v1464.x == 3u) {
											let v1505 = (v1476 - min(max(v1476, (v1485 - v1486)), (v1486 - v1485)));
											let v1506 = sqrt(((v1477 * v1477) + ((v1475 * v1475) + (v1505 * v1505))));
											let v1507 = (v1506 > 1e-12f);
											let v1508 = (1f / v1506);
											v1500 = select(0f, (v1477 * v1508), v1507);
											v1501 = select(1f, (v1505 * v1508), v1507);
											v1502 = select(0f, (v1475 * v1508), v1507);
											v1503 = (v1506 - v1485);
											v1504 = false;
										}
										v1494 = v1500;
										v1495 = v1501;
										v1496 = v1502;
										v1497 = v1503;
										v1498 = v1504;
										v1499 = false;
									}
									var v1509 = v1494;
									var v1510 = v1495;
									var v1511 = v1496;
									var v1512 = v1497;
									if v1499 {
										let v1513 = sqrt(((v1475 * v1475) + (v1477 * v1477)));
										var v1514 = 1f;
										var v1515 = 0f;
										if (v1513 > 1e-12f) {
											v1514 = (v1475 / v1513);
											v1515 = (v1477 / v1513);
										}
										let v1516 = select(1f, (-1f), (v1476 < 0f));
										let v1517 = (abs(v1513) - v1485);
										let v1518 = (abs(v1476) - v1486);
										let v1519 = max(v1517, 0f);
										let v1520 = max(v1518, 0f);
										let v1521 = sqrt(((v1519 * v1519) + (v1520 * v1520)));
										var v1522 = f32();
										var v1523 = f32();
										var v1524 = f32();
										var v1525 = true;
										if (!(v1521 > 1e-12f)) {
											var v1526 = v1516;
											var v1527 = 0f;
											var v1528 = v1518;
											if ((!(v1518 >= v1517)) | (!(v1518 >= (-1e+30f)))) {
												let v1529 = (!(v1517 >= (-1e+30f)));
												v1526 = 0f;
												v1527 = select(1f, 0f, v1529);
												v1528 = select(v1517, (-1e+30f), v1529);
											}
											v1522 = v1526;
											v1523 = v1527;
											v1524 = v1528;
											v1525 = false;
										}
										var v1530 = v1524;
										var v1531 = v1523;
										var v1532 = v1522;
										if v1525 {
											let v1533 = (1f / v1521);
											v1530 = v1521;
											v1531 = (v1519 * v1533);
											v1532 = ((v1516 * v1520) * v1533);
										}
										v1509 = ((v1515 * v1531) + 0f);
										v1510 = ((v1531 * 0f) + v1532);
										v1511 = ((v1514 * v1531) + 0f);
										v1512 = v1530;
									}
									v1488 = v1509;
									v1489 = v1510;
									v1490 = v1511;
									v1491 = v1512;
									v1492 = v1498;
									v1493 = false;
								}
								var v1534 = v1488;
								var v1535 = v1489;
								var v1536 = v1490;
								var v1537 = v1491;
								var v1538 = false;
								var v1539 = v1492;
								if v1493 {
									var v1540 = f32();
									var v1541 = f32();
									var v1542 = f32();
									var v1543 = f32();
									var v1544 = true;
									if (i32(v1464.x) >= i32(1u)) {
										let v1545 = select(1f, (-1f), (v1475 < 0f));
										let v1546 = select(1f, (-1f), (v1476 < 0f));
										let v1547 = select(1f, (-1f), (v1477 < 0f));
										let v1548 = (abs(v1475) - v1485);
										let v1549 = (abs(v1476) - v1486);
										let v1550 = (abs(v1477) - v1487);
										let v1551 = max(v1548, 0f);
										let v1552 = max(v1549, 0f);
										let v1553 = max(v1550, 0f);
										let v1554 = sqrt((((v1551 * v1551) + (v1552 * v1552)) + (v1553 * v1553)));
										var v1555 = f32();
										var v1556 = f32();
										var v1557 = f32();
										var v1558 = f32();
										var v1559 = true;
										if (!(v1554 > 1e-12f)) {
											var v1560 = 0f;
											var v1561 = v1546;
											var v1562 = 0f;
											var v1563 = v1549;
											if select((!(v1549 >= v1550)), true, (!(v1549 >= v1548))) {
												let v1564 = (!(v1548 >= v1550));
												v1560 = select(0f, v1547, v1564);
												v1561 = 0f;
												v1562 = select(v1545, 0f, v1564);
												v1563 = select(v1548, v1550, v1564);
											}
											v1555 = v1560;
											v1556 = v1561;
											v1557 = v1562;
											v1558 = v1563;
											v1559 = false;
										}
										var v1565 = v1555;
										var v1566 = v1556;
										var v1567 = v1557;
										var v1568 = v1558;
										if v1559 {
											let v1569 = (1f / v1554);
											v1565 = ((v1547 * v1553) * v1569);
											v1566 = ((v1546 * v1552) * v1569);
											v1567 = ((v1545 * v1551) * v1569);
											v1568 = v1554;
										}
										v1540 = v1565;
										v1541 = v1566;
										v1542 = v1567;
										v1543 = v1568;
										v1544 = false;
									}
									var v1570 = false;
									var v1571 = v1492;
									if v1544 {
										v1570 = true;
										v1571 = (v1464.x != 0u);
									}
									v1534 = v1540;
									v1535 = v1541;
									v1536 = v1542;
									v1537 = v1543;
									v1538 = v1570;
									v1539 = v1571;
								}
								var v1572 = v1534;
								var v1573 = v1535;
								var v1574 = v1536;
								var v1575 = v1537;
								var v1576 = v1538;
								if v1539 {
									v1572 = v1487;
									v1573 = v1486;
									v1574 = v1485;
									v1575 = (((v1475 * v1485) + (v1476 * v1486)) + (v1477 * v1487));
									v1576 = false;
								}
								var v1577 = v1572;
								var v1578 = v1573;
								var v1579 = v1574;
								var v1580 = v1575;
								if v1576 {
									let v1581 = sqrt(((v1477 * v1477) + ((v1475 * v1475) + (v1476 * v1476))));
									let v1582 = (v1581 > 1e-12f);
									let v1583 = (1f / v1581);
									v1577 = select(0f, (v1477 * v1583), v1582);
									v1578 = select(1f, (v1476 * v1583), v1582);
									v1579 = select(0f, (v1475 * v1583), v1582);
									v1580 = (v1581 - v1485);
								}
								v1479 = v1577;
								v1480 = v1578;
								v1481 = v1579;
								v1482 = v1580;
								v1483 = false;
							}
							var v1584 = v1479;
							var v1585 = v1480;
							var v1586 = v1481;
							var v1587 = v1482;
							if v1483 {
								let v1588 = drains_[v1429 + 5u];
								let v1589 = bitcast<f32>(v1588.x);
								let v1590 = bitcast<f32>(v1588.y);
								let v1591 = bitcast<f32>(v1588.z);
								let v1592 = bitcast<f32>(v1588.w);
								let v1593 = drains_[v1429 + 6u];
								let v1594 = bitcast<f32>(v1593.x);
								let v1595 = bitcast<f32>(v1593.y);
								let v1596 = bitcast<f32>(v1593.z);
								let v1597 = bitcast<f32>(v1593.w);
								let v1598 = drains_[v1429 + 7u];
								let v1599 = bitcast<f32>(v1598.x);
								let v1600 = drains_[v1429 + 9u];
								let v1601 = bitcast<f32>(v1600.z);
								let v1602 = bitcast<f32>(v1600.w);
								let v1603 = drains_[v1429 + 10u];
								let v1604 = bitcast<f32>(v1603.x);
								let v1605 = drains_[v1429 + 8u];
								let v1606 = drains_[v1429 + 2u];
								let v1607 = select(0f, (bitcast<f32>(v1606.w) + 0f), (bitcast<f32>(v1606.z) > 0f));
								let v1608 = ((v1477 * bitcast<f32>(v1605.w)) + ((v1476 * bitcast<f32>(v1605.x)) + (v1475 * bitcast<f32>(v1598.y))));
								let v1609 = ((v1477 * bitcast<f32>(v1600.x)) + ((v1476 * bitcast<f32>(v1605.y)) + (v1475 * bitcast<f32>(v1598.z))));
								let v1610 = ((v1477 * bitcast<f32>(v1600.y)) + ((v1476 * bitcast<f32>(v1605.z)) + (v1475 * bitcast<f32>(v1598.w))));
								let v1611 = drains_[v1429 + 3u];
								let v1612 = drains_[v1429];
								let v1613 = v1612.x + (v1611.x * u32(min(max((bitcast<f32>(v1611.y) * v1607), 0f), 7f))) * 2u;
								let v1614 = pool_[v1613];
								let v1615 = pool_[v1613 + 1u];
								let v1616 = (v1601 * max(max((bitcast<f32>(v1614.x) - v1608), ((v1608 - bitcast<f32>(v1615.x)) + 0f)), 0f));
								let v1617 = (v1602 * max(max((bitcast<f32>(v1614.y) - v1609), ((v1609 - bitcast<f32>(v1615.y)) + 0f)), 0f));
								let v1618 = (v1604 * max(max((bitcast<f32>(v1614.z) - v1610), ((v1610 - bitcast<f32>(v1615.z)) + 0f)), 0f));
								let v1619 = (!(v1607 == 0f));
								var v1620 = false;
								var v1621 = 0f;
								var v1622 = 0f;
								var v1623 = 0f;
								var v1624 = (v1478 * v1478);
								var v1625 = false;
								var v1626 = (((v1616 * v1616) + (v1617 * v1617)) + (v1618 * v1618));
								var v1627 = (v1615.w | (v1614.w << 3u));
								var v1628 = 3e+38f;
								var v1629 = 0u;
								var v1630 = bool();
								var v1631 = f32();
								var v1632 = f32();
								var v1633 = f32();
								var v1634 = f32();
								var v1635 = bool();
								var v1636 = f32();
								loop {
									let v1637 = v1620;
									let v1638 = v1621;
									let v1639 = v1622;
									let v1640 = v1623;
									let v1641 = v1624;
									let v1642 = v1625;
									let v1643 = v1626;
									let v1644 = v1627;
									let v1645 = v1628;
									let v1646 = v1629;
									let v1647 = (v1643 < v1641);
									let v1648 = (v1644 & 7u);
									var v1649 = v1643;
									var v1650 = v1644;
									var v1651 = v1645;
									var v1652 = v1646;
									var v1653 = v1647;
									var v1654 = v1648;
									if (v1647 & (v1648 == 0u)) {
										var v1655 = v1646;
										var v1656 = v1645;
										var v1657 = v1644;
										var v1658 = f32();
										var v1659 = u32();
										var v1660 = bool();
										var v1661 = u32();
										var v1662 = u32();
										var v1663 = f32();
										loop {
											let v1664 = v1655;
											let v1665 = v1656;
											let v1666 = v1657;
											let v1667 = v1613 + (v1666 >> 3u) * 2u;
											let v1668 = pool_[v1667];
											let v1669 = pool_[v1667 + 1u];
											let v1670 = (v1669.w | (v1668.w << 3u));
											let v1671 = (v1601 * max(max((bitcast<f32>(v1668.x) - v1608), ((v1608 - bitcast<f32>(v1669.x)) + 0f)), 0f));
											let v1672 = (v1602 * max(max((bitcast<f32>(v1668.y) - v1609), ((v1609 - bitcast<f32>(v1669.y)) + 0f)), 0f));
											let v1673 = (v1604 * max(max((bitcast<f32>(v1668.z) - v1610), ((v1610 - bitcast<f32>(v1669.z)) + 0f)), 0f));
											let v1674 = (((v1671 * v1671) + (v1672 * v1672)) + (v1673 * v1673));
											let v1675 = pool_[v1667 + 2u];
											let v1676 = pool_[v1667 + 3u];
											let v1677 = (v1676.w | (v1675.w << 3u));
											let v1678 = (v1601 * max(max((bitcast<f32>(v1675.x) - v1608), ((v1608 - bitcast<f32>(v1676.x)) + 0f)), 0f));
											let v1679 = (v1602 * max(max((bitcast<f32>(v1675.y) - v1609), ((v1609 - bitcast<f32>(v1676.y)) + 0f)), 0f));
											let v1680 = (v1604 * max(max((bitcast<f32>(v1675.z) - v1610), ((v1610 - bitcast<f32>(v1676.z)) + 0f)), 0f));
											let v1681 = (((v1678 * v1678) + (v1679 * v1679)) + (v1680 * v1680));
											let v1682 = (v1674 <= v1681);
											let v1683 = select(v1674, v1681, v1682);
											let v1684 = select(v1677, v1670, v1682);
											let v1685 = select(v1681, v1674, v1682);
											var v1686 = f32();
											var v1687 = true;
											if (!(v1683 < v1641)) {
												v1686 = min(v1683, v1665);
												v1687 = false;
											}
											var v1688 = v1686;
											var v1689 = v1664;
											if v1687 {
												stack[v1664 * 2u] = select(v1670, v1677, v1682);
												stack[v1664 * 2u + 1u] = bitcast<u32>(v1683);
												v1688 = v1665;
												v1689 = (v1664 + 1u);
											}
											let v1690 = (v1685 < v1641);
											let v1691 = (v1684 & 7u);
											if (!(v1690 & (v1691 == 0u))) {
												v1658 = v1688;
												v1659 = v1689;
												v1660 = v1690;
												v1661 = v1691;
												v1662 = v1684;
												v1663 = v1685;
												break;
											}
											else {
												v1655 = v1689;
												v1656 = v1688;
												v1657 = v1684;
												continue;
											}
										}
										v1649 = v1663;
										v1650 = v1662;
										v1651 = v1658;
										v1652 = v1659;
										v1653 = v1660;
										v1654 = v1661;
									}
									var v1692 = f32();
									var v1693 = true;
									if (!v1653) {
										v1692 = min(v1649, v1651);
										v1693 = false;
									}
									var v1694 = v1637;
									var v1695 = v1638;
									var v1696 = v1639;
									var v1697 = v1640;
									var v1698 = v1641;
									var v1699 = v1642;
									var v1700 = v1692;
									if v1693 {
										var v1701 = v1642;
										var v1702 = v1641;
										var v1703 = v1640;
										var v1704 = v1639;
										var v1705 = v1638;
										var v1706 = v1637;
										if (v1654 != 0u) {
											let v1707 = (v1650 >> 3u);
											let v1708 = drains_[v1429];
											var v1709 = 0u;
											var v1710 = v1641;
											var v1711 = v1640;
											var v1712 = v1639;
											var v1713 = v1638;
											var v1714 = v1637;
											var v1715 = bool();
											var v1716 = f32();
											var v1717 = f32();
											var v1718 = f32();
											var v1719 = f32();
											loop {
												let v1720 = v1709;
												let v1721 = v1710;
												let v1722 = v1711;
												let v1723 = v1712;
												let v1724 = v1713;
												let v1725 = v1714;
												let v1726 = ((v1720 + v1707) * 3u);
												let v1727 = v1708.z + v1726;
												let v1728 = pool_[v1727];
												let v1729 = bitcast<f32>(v1728.x);
												let v1730 = bitcast<f32>(v1728.y);
												let v1731 = bitcast<f32>(v1728.z);
												let v1732 = pool_[v1727 + 1u];
												let v1733 = bitcast<f32>(v1732.x);
												let v1734 = bitcast<f32>(v1732.y);
												let v1735 = bitcast<f32>(v1732.z);
												let v1736 = pool_[v1727 + 2u];
												let v1737 = bitcast<f32>(v1736.x);
												let v1738 = bitcast<f32>(v1736.y);
												let v1739 = bitcast<f32>(v1736.z);
												var v1740 = v1729;
												var v1741 = v1730;
												var v1742 = v1731;
												var v1743 = v1733;
												var v1744 = v1734;
												var v1745 = v1735;
												var v1746 = v1737;
												var v1747 = v1738;
												var v1748 = v1739;
												if v1619 {
													let v1749 = drains_[v1429 + 2u];
													let v1750 = v1749.x + v1726;
													let v1751 = pool_[v1750];
													let v1752 = pool_[v1750 + 1u];
													let v1753 = pool_[v1750 + 2u];
													v1740 = (v1729 - (v1607 * bitcast<f32>(v1751.x)));
													v1741 = (v1730 - (v1607 * bitcast<f32>(v1751.y)));
													v1742 = (v1731 - (v1607 * bitcast<f32>(v1751.z)));
													v1743 = (v1733 - (v1607 * bitcast<f32>(v1752.x)));
													v1744 = (v1734 - (v1607 * bitcast<f32>(v1752.y)));
													v1745 = (v1735 - (v1607 * bitcast<f32>(v1752.z)));
													v1746 = (v1737 - (v1607 * bitcast<f32>(v1753.x)));
													v1747 = (v1738 - (v1607 * bitcast<f32>(v1753.y)));
													v1748 = (v1739 - (v1607 * bitcast<f32>(v1753.z)));
												}
												let v1754 = (v1740 - v1608);
												let v1755 = (v1741 - v1609);
												let v1756 = (v1742 - v1610);
												let v1757 = (v1743 - v1608);
												let v1758 = (v1744 - v1609);
												let v1759 = (v1745 - v1610);
												let v1760 = (v1746 - v1608);
												let v1761 = (v1747 - v1609);
												let v1762 = (v1748 - v1610);
												let v1763 = (v1601 * max(max(min(min(v1754, v1757), v1760), (0f - max(max(v1754, v1757), v1760))), 0f));
												let v1764 = (v1602 * max(max(min(min(v1755, v1758), v1761), (0f - max(max(v1755, v1758), v1761))), 0f));
												let v1765 = (v1604 * max(max(min(min(v1756, v1759), v1762), (0f - max(max(v1756, v1759), v1762))), 0f));
												var v1766 = v1725;
												var v1767 = v1724;
												var v1768 = v1723;
												var v1769 = v1722;
												var v1770 = v1721;
												if (!((((v1763 * v1763) + (v1764 * v1764)) + (v1765 * v1765)) >= v1721)) {
													let v1771 = (((v1589 * v1754) + (v1592 * v1755)) + (v1596 * v1756));
													let v1772 = (((v1590 * v1754) + (v1594 * v1755)) + (v1597 * v1756));
													let v1773 = (((v1591 * v1754) + (v1595 * v1755)) + (v1599 * v1756));
													let v1774 = (((v1589 * v1757) + (v1592 * v1758)) + (v1596 * v1759));
													let v1775 = (((v1590 * v1757) + (v1594 * v1758)) + (v1597 * v1759));
													let v1776 = (((v1591 * v1757) + (v1595 * v1758)) + (v1599 * v1759));
													let v1777 = (((v1589 * v1760) + (v1592 * v1761)) + (v1596 * v1762));
													let v1778 = (((v1590 * v1760) + (v1594 * v1761)) + (v1597 * v1762));
													let v1779 = (((v1591 * v1760) + (v1595 * v1761)) + (v1599 * v1762));
													let v1780 = (v1774 - v1771);
													let v1781 = (v1775 - v1772);
													let v1782 = (v1776 - v1773);
													let v1783 = (v1777 - v1774);
													let v1784 = (v1778 - v1775);
													let v1785 = (v1779 - v1776);
													let v1786 = (v1771 - v1777);
													let v1787 = (v1772 - v1778);
													let v1788 = (v1773 - v1779);
													let v1789 = ((v1781 * v1785) - (v1782 * v1784));
													let v1790 = ((v1782 * v1783) - (v1780 * v1785));
													let v1791 = ((v1780 * v1784) - (v1781 * v1783));
													let v1792 = inverseSqrt((((v1791 * v1791) + ((v1789 * v1789) + (v1790 * v1790))) + 1e-30f));
													let v1793 = (v1789 * v1792);
													let v1794 = (v1790 * v1792);
													let v1795 = (v1791 * v1792);
													let v1796 = ((v1773 * v1795) + ((v1771 * v1793) + (v1772 * v1794)));
													let v1797 = (-v1796);
													var v1798 = v1721;
													var v1799 = v1722;
													var v1800 = v1723;
													var v1801 = v1724;
													var v1802 = v1725;
													if (!((v1796 * v1796) >= v1721)) {
														let v1803 = ((((((v1771 * v1781) - (v1772 * v1780)) * v1795) + ((((v1772 * v1782) - (v1773 * v1781)) * v1793) + (((v1773 * v1780) - (v1771 * v1782)) * v1794))) > 0f) & (((((v1774 * v1784) - (v1775 * v1783)) * v1795) + ((((v1775 * v1785) - (v1776 * v1784)) * v1793) + (((v1776 * v1783) - (v1774 * v1785)) * v1794))) > 0f));
														let v1804 = ((((((v1777 * v1787) - (v1778 * v1786)) * v1795) + ((((v1778 * v1788) - (v1779 * v1787)) * v1793) + (((v1779 * v1786) - (v1777 * v1788)) * v1794))) > 0f) & v1803);
														var v1805 = f32();
														var v1806 = f32();
														var v1807 = f32();
														var v1808 = false;
														var v1809 = true;
														if (!v1804) {
															let v1810 = min(max(((-((v1773 * v1782) + ((v1771 * v1780) + (v1772 * v1781)))) / (((v1782 * v1782) + ((v1780 * v1780) + (v1781 * v1781))) + 1e-36f)), 0f), 1f);
															let v1811 = (v1771 + (v1780 * v1810));
															let v1812 = (v1772 + (v1781 * v1810));
															let v1813 = (v1773 + (v1782 * v1810));
															let v1814 = min(max(((-((v1776 * v1785) + ((v1774 * v1783) + (v1775 * v1784)))) / (((v1785 * v1785) + ((v1783 * v1783) + (v1784 * v1784))) + 1e-36f)), 0f), 1f);
															let v1815 = (v1774 + (v1783 * v1814));
															let v1816 = (v1775 + (v1784 * v1814));
															let v1817 = (v1776 + (v1785 * v1814));
															let v1818 = (((v1813 * v1813) + ((v1811 * v1811) + (v1812 * v1812))) < ((v1817 * v1817) + ((v1815 * v1815) + (v1816 * v1816))));
															let v1819 = select(v1815, v1811, v1818);
															let v1820 = select(v1816, v1812, v1818);
															let v1821 = select(v1817, v1813, v1818);
															let v1822 = min(max(((-((v1779 * v1788) + ((v1777 * v1786) + (v1778 * v1787)))) / (((v1788 * v1788) + ((v1786 * v1786) + (v1787 * v1787))) + 1e-36f)), 0f), 1f);
															let v1823 = (v1777 + (v1786 * v1822));
															let v1824 = (v1778 + (v1787 * v1822));
															let v1825 = (v1779 + (v1788 * v1822));
															let v1826 = (((v1821 * v1821) + ((v1819 * v1819) + (v1820 * v1820))) < ((v1825 * v1825) + ((v1823 * v1823) + (v1824 * v1824))));
															let v1827 = select(v1823, v1819, v1826);
															let v1828 = select(v1824, v1820, v1826);
															let v1829 = select(v1825, v1821, v1826);
															v1805 = (-v1829);
															v1806 = (-v1828);
															v1807 = (-v1827);
															v1808 = (((v1829 * v1829) + ((v1827 * v1827) + (v1828 * v1828))) < v1721);
															v1809 = false;
														}
														var v1830 = v1805;
														var v1831 = v1806;
														var v1832 = v1807;
														var v1833 = v1808;
														if v1809 {
															v1830 = (v1795 * v1797);
															v1831 = (v1794 * v1797);
															v1832 = (v1793 * v1797);
															v1833 = true;
														}
														var v1834 = v1721;
														var v1835 = v1722;
														var v1836 = v1723;
														var v1837 = v1724;
														var v1838 = v1725;
														if v1833 {
															let v1839 = (((v1832 * v1832) + (v1831 * v1831)) + (v1830 * v1830));
															let v1840 = (v1839 > 1e-24f);
															v1834 = v1839;
															v1835 = select(v1793, v1832, v1840);
															v1836 = select(v1794, v1831, v1840);
															v1837 = select(v1795, v1830, v1840);
															v1838 = true;
														}
														v1798 = v1834;
														v1799 = v1835;
														v1800 = v1836;
														v1801 = v1837;
														v1802 = v1838;
													}
													v1766 = v1802;
													v1767 = v1801;
													v1768 = v1800;
													v1769 = v1799;
													v1770 = v1798;
												}
												let v1841 = (v1720 + 1u);
												if (v1841 == v1654) {
													v1715 = v1766;
													v1716 = v1767;
													v1717 = v1768;
													v1718 = v1769;
													v1719 = v1770;
													break;
												}
												else {
													v1709 = v1841;
													v1710 = v1770;
													v1711 = v1769;
													v1712 = v1768;
													v1713 = v1767;
													v1714 = v1766;
													continue;
												}
											}
											v1701 = true;
											v1702 = v1719;
											v1703 = v1718;
											v1704 = v1717;
											v1705 = v1716;
											v1706 = v1715;
										}
										v1694 = v1706;
										v1695 = v1705;
										v1696 = v1704;
										v1697 = v1703;
										v1698 = v1702;
										v1699 = v1701;
										v1700 = v1651;
									}
									var v1842 = u32();
									var v1843 = u32();
									var v1844 = f32();
									var v1845 = true;
									if (v1652 != 0u) {
										let v1846 = (v1652 + 4294967295u);
										let v1847 = stack[v1846 * 2u];
										let v1848 = stack[v1846 * 2u + 1u];
										v1842 = v1846;
										v1843 = v1847;
										v1844 = bitcast<f32>(v1848);
										v1845 = false;
									}
									if v1845 {
										v1630 = v1694;
										v1631 = v1695;
										v1632 = v1696;
										v1633 = v1697;
										v1634 = v1698;
										v1635 = v1699;
										v1636 = v1700;
										break;
									}
									else {
										v1620 = v1694;
										v1621 = v1695;
										v1622 = v1696;
										v1623 = v1697;
										v1624 = v1698;
										v1625 = v1699;
										v1626 = v1844;
										v1627 = v1843;
										v1628 = v1700;
										v1629 = v1842;
										continue;
									}
								}
								let v1849 = inverseSqrt((((v1631 * v1631) + ((v1632 * v1632) + (v1633 * v1633))) + 1e-30f));
								v1584 = (v1631 * v1849);
								v1585 = (v1632 * v1849);
								v1586 = (v1633 * v1849);
								v1587 = select(select(max(sqrt(v1636), v1478), v1478, v1635), sqrt(v1634), v1630);
							}
							var v1850 = false;
							var v1851 = 1u;
							var v1852 = v1472;
							var v1853 = v1472;
							if (!(v1587 <= 0f)) {
								let v1854 = (-v1587);
								let v1855 = ((((v1441 * v1586) + (v1446 * v1585)) + (v1450 * v1584)) * v1854);
								let v1856 = ((((v1442 * v1586) + (v1447 * v1585)) + (v1451 * v1584)) * v1854);
								let v1857 = ((((v1444 * v1586) + (v1448 * v1585)) + (v1452 * v1584)) * v1854);
								var v1858 = true;
								if (v1587 < v1406) {
									let v1859 = (v200 + (v1411 * v1472));
									let v1860 = (v201 + (v1412 * v1472));
									let v1861 = (v202 + (v1413 * v1472));
									let v1862 = sqrt(((v1857 * v1857) + ((v1855 * v1855) + (v1856 * v1856))));
									var v1863 = false;
									if v309 {
										let v1864 = max(max((v1414 - v1859), ((v1859 - v1417) + 0f)), 0f);
										let v1865 = max(max((v1415 - v1860), ((v1860 - v1418) + 0f)), 0f);
										let v1866 = max(max((v1416 - v1861), ((v1861 - v1419) + 0f)), 0f);
										let v1867 = (v1862 * v1862);
										var v1868 = false;
										if (!(((v1866 * v1866) + ((v1864 * v1864) + (v1865 * v1865))) >= v1867)) {
											let v1869 = collider_bvh_[v1420];
											let v1870 = collider_bvh_[v1420 + 1u];
											let v1871 = max(max((bitcast<f32>(v1869.x) - v1859), ((v1859 - bitcast<f32>(v1870.x)) + 0f)), 0f);
											let v1872 = max(max((bitcast<f32>(v1869.y) - v1860), ((v1860 - bitcast<f32>(v1870.y)) + 0f)), 0f);
											let v1873 = max(max((bitcast<f32>(v1869.z) - v1861), ((v1861 - bitcast<f32>(v1870.z)) + 0f)), 0f);
											var v1874 = false;
											var v1875 = (((v1871 * v1871) + (v1872 * v1872)) + (v1873 * v1873));
											var v1876 = (v1870.w | (v1869.w << 3u));
											var v1877 = 0u;
											var v1878 = bool();
											loop {
												let v1879 = v1874;
												let v1880 = v1875;
												let v1881 = v1876;
												let v1882 = v1877;
												let v1883 = (v1880 < v1867);
												let v1884 = (v1881 & 7u);
												var v1885 = v1881;
												var v1886 = v1882;
												var v1887 = v1883;
												var v1888 = v1884;
												if (v1883 & (v1884 == 0u)) {
													var v1889 = v1882;
													var v1890 = v1881;
													var v1891 = u32();
													var v1892 = bool();
													var v1893 = u32();
													var v1894 = u32();
													loop {
														let v1895 = v1889;
														let v1896 = v1890;
														let v1897 = v1420 + (v1896 >> 3u) * 2u;
														let v1898 = collider_bvh_[v1897];
														let v1899 = collider_bvh_[v1897 + 1u];
														let v1900 = (v1899.w | (v1898.w << 3u));
														let v1901 = max(max((bitcast<f32>(v1898.x) - v1859), ((v1859 - bitcast<f32>(v1899.x)) + 0f)), 0f);
														let v1902 = max(max((bitcast<f32>(v1898.y) - v1860), ((v1860 - bitcast<f32>(v1899.y)) + 0f)), 0f);
														let v1903 = max(max((bitcast<f32>(v1898.z) - v1861), ((v1861 - bitcast<f32>(v1899.z)) + 0f)), 0f);
														let v1904 = (((v1901 * v1901) + (v1902 * v1902)) + (v1903 * v1903));
														let v1905 = collider_bvh_[v1897 + 2u];
														let v1906 = collider_bvh_[v1897 + 3u];
														let v1907 = (v1906.w | (v1905.w << 3u));
														let v1908 = max(max((bitcast<f32>(v1905.x) - v1859), ((v1859 - bitcast<f32>(v1906.x)) + 0f)), 0f);
														let v1909 = max(max((bitcast<f32>(v1905.y) - v1860), ((v1860 - bitcast<f32>(v1906.y)) + 0f)), 0f);
														let v1910 = max(max((bitcast<f32>(v1905.z) - v1861), ((v1861 - bitcast<f32>(v1906.z)) + 0f)), 0f);
														let v1911 = (((v1908 * v1908) + (v1909 * v1909)) + (v1910 * v1910));
														let v1912 = (v1904 <= v1911);
														let v1913 = select(v1904, v1911, v1912);
														let v1914 = select(v1907, v1900, v1912);
														let v1915 = select(v1911, v1904, v1912);
														var v1916 = v1895;
														if (v1913 < v1867) {
															stack[v1895 * 2u + 64u] = select(v1900, v1907, v1912);
															stack[v1895 * 2u + 65u] = bitcast<u32>(v1913);
															v1916 = (v1895 + 1u);
														}
														let v1917 = (v1915 < v1867);
														let v1918 = (v1914 & 7u);
														if (!(v1917 & (v1918 == 0u))) {
															v1891 = v1916;
															v1892 = v1917;
															v1893 = v1918;
															v1894 = v1914;
															break;
														}
														else {
															v1889 = v1916;
															v1890 = v1914;
															continue;
														}
													}
													v1885 = v1894;
													v1886 = v1891;
													v1887 = v1892;
													v1888 = v1893;
												}
												var v1919 = v1879;
												if (v1887 & (v1888 != 0u)) {
													let v1920 = v1421 + (v1885 >> 3u) * 27u;
													var v1921 = 0u;
													var v1922 = v1879;
													var v1923 = bool();
													loop {
														let v1924 = v1921;
														let v1925 = v1922;
														let v1926 = v1920 + v1924 * 27u;
														let v1927 = colliders_[v1926 + 21u];
														let v1928 = colliders_[v1926 + 22u];
														let v1929 = (v1859 - bitcast<f32>(v1927.w));
														let v1930 = (v1860 - bitcast<f32>(v1928.x));
														let v1931 = (v1861 - bitcast<f32>(v1928.y));
														let v1932 = colliders_[v1926 + 19u];
														let v1933 = bitcast<f32>(v1932.z);
														let v1934 = bitcast<f32>(v1932.w);
														let v1935 = colliders_[v1926 + 20u];
														let v1936 = bitcast<f32>(v1935.x);
														let v1937 = (((v1929 * v1933) + (v1930 * v1934)) + (v1931 * v1936));
														let v1938 = bitcast<f32>(v1935.y);
														let v1939 = bitcast<f32>(v1935.z);
														let v1940 = bitcast<f32>(v1935.w);
														let v1941 = (((v1929 * v1938) + (v1930 * v1939)) + (v1931 * v1940));
														let v1942 = bitcast<f32>(v1927.x);
														let v1943 = bitcast<f32>(v1927.y);
														let v1944 = bitcast<f32>(v1927.z);
														let v1945 = (((v1929 * v1942) + (v1930 * v1943)) + (v1931 * v1944));
														let v1946 = colliders_[v1926 + 4u];
														var v1947 = f32();
														var v1948 = f32();
														var v1949 = f32();
														var v1950 = f32();
														var v1951 = true;
														if (v1946.x != 5u) {
															let v1952 = colliders_[v1926 + 4u];
															let v1953 = bitcast<f32>(v1952.y);
															let v1954 = bitcast<f32>(v1952.z);
															let v1955 = bitcast<f32>(v1952.w);
															var v1956 = f32();
															var v1957 = f32();
															var v1958 = f32();
															var v1959 = f32();
															var v1960 = false;
															var v1961 = true;
															if (i32(v1946.x) >= i32(2u)) {
																var v1962 = f32();
																var v1963 = f32();
																var v1964 = f32();
																var v1965 = f32();
																var v1966 = false;
																var v1967 = true;
																if (i32(v1946.x) >= i32(3u)) {
																	var v1968 = f32();
																	var v1969 = f32();
																	var v1970 = f32();
																	var v1971 = f32();
																	var v1972 = true;
																	if (v1946.x == 3u) {
																		let v1973 = (v1941 - min(max(v1941, (v1953 - v1954)), (v1954 - v1953)));
																		let v1974 = sqrt(((v1945 * v1945) + ((v1937 * v1937) + (v1973 * v1973))));
																		let v1975 = (v1974 > 1e-12f);
																		let v1976 = (1f / v1974);
																		v1968 = select(0f, (v1945 * v1976), v1975);
																		v1969 = select(1f, (v1973 * v1976), v1975);
																		v1970 = select(0f, (v1937 * v1976), v1975);
																		v1971 = (v1974 - v1953);
																		v1972 = false;
																	}
																	v1962 = v1968;
																	v1963 = v1969;
																	v1964 = v1970;
																	v1965 = v1971;
																	v1966 = v1972;
																	v1967 = false;
																}
																var v1977 = v1962;
																var v1978 = v1963;
																var v1979 = v1964;
																var v1980 = v1965;
																if v1967 {
																	let v1981 = sqrt(((v1937 * v1937) + (v1945 * v1945)));
																	var v1982 = 1f;
																	var v1983 = 0f;
																	if (v1981 > 1e-12f) {
																		v1982 = (v1937 / v1981);
																		v1983 = (v1945 / v1981);
																	}
																	let v1984 = select(1f, (-1f), (v1941 < 0f));
																	let v1985 = (abs(v1981) - v1953);
																	let v1986 = (abs(v1941) - v1954);
																	let v1987 = max(v1985, 0f);
																	let v1988 = max(v1986, 0f);
																	let v1989 = sqrt(((v1987 * v1987) + (v1988 * v1988)));
																	var v1990 = f32();
																	var v1991 = f32();
																	var v1992 = f32();
																	var v1993 = true;
																	if (!(v1989 > 1e-12f)) {
																		var v1994 = v1984;
																		var v1995 = 0f;
																		var v1996 = v1986;
																		if ((!(v1986 >= v1985)) | (!(v1986 >= (-1e+30f)))) {
																			let v1997 = (!(v1985 >= (-1e+30f)));
																			v1994 = 0f;
																			v1995 = select(1f, 0f, v1997);
																			v1996 = select(v1985, (-1e+30f), v1997);
																		}
																		v1990 = v1994;
																		v1991 = v1995;
																		v1992 = v1996;
																		v1993 = false;
																	}
																	var v1998 = v1992;
																	var v1999 = v1991;
																	var v2000 = v1990;
																	if v1993 {
																		let v2001 = (1f / v1989);
																		v1998 = v1989;
																		v1999 = (v1987 * v2001);
																		v2000 = ((v1984 * v1988) * v2001);
																	}
																	v1977 = ((v1983 * v1999) + 0f);
																	v1978 = ((v1999 * 0f) + v2000);
																	v1979 = ((v1982 * v1999) + 0f);
																	v1980 = v1998;
																}
																v1956 = v1977;
																v1957 = v1978;
																v1958 = v1979;
																v1959 = v1980;
																v1960 = v1966;
																v1961 = false;
															}
															var v2002 = v1956;
															var v2003 = v1957;
															var v2004 = v1958;
															var v2005 = v1959;
															var v2006 = false;
															var v2007 = v1960;
															if v1961 {
																var v2008 = f32();
																var v2009 = f32();
																var v2010 = f32();
																var v2011 = f32();
																var v2012 = true;
																if (i32(v1946.x) >= i32(1u)) {
																	let v2013 = select(1f, (-1f), (v1937 < 0f));
																	let v2014 = select(1f, (-1f), (v1941 < 0f));
																	let v2015 = select(1f, (-1f), (v1945 < 0f));
																	let v2016 = (abs(v1937) - v1953);
																	let v2017 = (abs(v1941) - v1954);
																	let v2018 = (abs(v1945) - v1955);
																	let v2019 = max(v2016, 0f);
																	let v2020 = max(v2017, 0f);
																	let v2021 = max(v2018, 0f);
																	let v2022 = sqrt((((v2019 * v2019) + (v2020 * v2020)) + (v2021 * v2021)));
																	var v2023 = f32();
																	var v2024 = f32();
																	var v2025 = f32();
																	var v2026 = f32();
																	var v2027 = true;
																	if (!(v2022 > 1e-12f)) {
																		var v2028 = 0f;
																		var v2029 = v2014;
																		var v2030 = 0f;
																		var v2031 = v2017;
																		if select((!(v2017 >= v2018)), true, (!(v2017 >= v2016))) {
																			let v2032 = (!(v2016 >= v2018));
																			v2028 = select(0f, v2015, v2032);
																			v2029 = 0f;
																			v2030 = select(v2013, 0f, v2032);
																			v2031 = select(v2016, v2018, v2032);
																		}
																		v2023 = v2028;
																		v2024 = v2029;
																		v2025 = v2030;
																		v2026 = v2031;
																		v2027 = false;
																	}
																	var v2033 = v2023;
																	var v2034 = v2024;
																	var v2035 = v2025;
																	var v2036 = v2026;
																	if v2027 {
																		let v2037 = (1f / v2022);
																		v2033 = ((v2015 * v2021) * v2037);
																		v2034 = ((v2014 * v2020) * v2037);
																		v2035 = ((v2013 * v2019) * v2037);
																		v2036 = v2022;
																	}
																	v2008 = v2033;
																	v2009 = v2034;
																	v2010 = v2035;
																	v2011 = v2036;
																	v2012 = false;
																}
																var v2038 = false;
																var v2039 = v1960;
																if v2012 {
																	v2038 = true;
																	v2039 = (v1946.x != 0u);
																}
																v2002 = v2008;
																v2003 = v2009;
																v2004 = v2010;
																v2005 = v2011;
																v2006 = v2038;
																v2007 = v2039;
															}
															var v2040 = v2002;
															var v2041 = v2003;
															var v2042 = v2004;
															var v2043 = v2005;
															var v2044 = v2006;
															if v2007 {
																v2040 = v1955;
																v2041 = v1954;
																v2042 = v1953;
																v2043 = (((v1937 * v1953) + (v1941 * v1954)) + (v1945 * v1955));
																v2044 = false;
															}
															var v2045 = v2040;
															var v2046 = v2041;
															var v2047 = v2042;
															var v2048 = v2043;
															if v2044 {
																let v2049 = sqrt((((v1937 * v1937) + (v1941 * v1941)) + (v1945 * v1945)));
																let v2050 = (v2049 > 1e-12f);
																let v2051 = (1f / v2049);
																v2045 = select(0f, (v1945 * v2051), v2050);
																v2046 = select(1f, (v1941 * v2051), v2050);
																v2047 = select(0f, (v1937 * v2051), v2050);
																v2048 = (v2049 - v1953);
															}
															v1947 = v2045;
															v1948 = v2046;
															v1949 = v2047;
															v1950 = v2048;
															v1951 = false;
														}
														var v2052 = v1947;
														var v2053 = v1948;
														var v2054 = v1949;
														var v2055 = v1950;
														if v1951 {
															let v2056 = colliders_[v1926 + 5u];
															let v2057 = bitcast<f32>(v2056.x);
															let v2058 = bitcast<f32>(v2056.y);
															let v2059 = bitcast<f32>(v2056.z);
															let v2060 = bitcast<f32>(v2056.w);
															let v2061 = colliders_[v1926 + 6u];
															let v2062 = bitcast<f32>(v2061.x);
															let v2063 = bitcast<f32>(v2061.y);
															let v2064 = bitcast<f32>(v2061.z);
															let v2065 = bitcast<f32>(v2061.w);
															let v2066 = colliders_[v1926 + 7u];
															let v2067 = bitcast<f32>(v2066.x);
															let v2068 = colliders_[v1926 + 9u];
															let v2069 = bitcast<f32>(v2068.z);
															let v2070 = bitcast<f32>(v2068.w);
															let v2071 = colliders_[v1926 + 10u];
															let v2072 = bitcast<f32>(v2071.x);
															let v2073 = colliders_[v1926 + 8u];
															let v2074 = colliders_[v1926 + 2u];
															let v2075 = select(0f, (bitcast<f32>(v2074.w) + 0f), (bitcast<f32>(v2074.z) > 0f));
															let v2076 = ((v1945 * bitcast<f32>(v2073.w)) + ((v1941 * bitcast<f32>(v2073.x)) + (v1937 * bitcast<f32>(v2066.y))));
															let v2077 = ((v1945 * bitcast<f32>(v2068.x)) + ((v1941 * bitcast<f32>(v2073.y)) + (v1937 * bitcast<f32>(v2066.z))));
															let v2078 = ((v1945 * bitcast<f32>(v2068.y)) + ((v1941 * bitcast<f32>(v2073.z)) + (v1937 * bitcast<f32>(v2066.w))));
															let v2079 = colliders_[v1926 + 3u];
															let v2080 = colliders_[v1926];
															let v2081 = v2080.x + (v2079.x * u32(min(max((bitcast<f32>(v2079.y) * v2075), 0f), 7f))) * 2u;
															let v2082 = pool_[v2081];
															let v2083 = pool_[v2081 + 1u];
															let v2084 = (v2069 * max(max((bitcast<f32>(v2082.x) - v2076), ((v2076 - bitcast<f32>(v2083.x)) + 0f)), 0f));
															let v2085 = (v2070 * max(max((bitcast<f32>(v2082.y) - v2077), ((v2077 - bitcast<f32>(v2083.y)) + 0f)), 0f));
															let v2086 = (v2072 * max(max((bitcast<f32>(v2082.z) - v2078), ((v2078 - bitcast<f32>(v2083.z)) + 0f)), 0f));
															let v2087 = (!(v2075 == 0f));
															var v2088 = false;
															var v2089 = 0f;
															var v2090 = 0f;
															var v2091 = 0f;
															var v2092 = v1867;
															var v2093 = false;
															var v2094 = (((v2084 * v2084) + (v2085 * v2085)) + (v2086 * v2086));
															var v2095 = (v2083.w | (v2082.w << 3u));
															var v2096 = 3e+38f;
															var v2097 = 0u;
															var v2098 = bool();
															var v2099 = f32();
															var v2100 = f32();
															var v2101 = f32();
															var v2102 = f32();
															var v2103 = bool();
															var v2104 = f32();
															loop {
																let v2105 = v2088;
																let v2106 = v2089;
																let v2107 = v2090;
																let v2108 = v2091;
																let v2109 = v2092;
																let v2110 = v2093;
																let v2111 = v2094;
																let v2112 = v2095;
																let v2113 = v2096;
																let v2114 = v2097;
																let v2115 = (v2111 < v2109);
																let v2116 = (v2112 & 7u);
																var v2117 = v2111;
																var v2118 = v2112;
																var v2119 = v2113;
																var v2120 = v2114;
																var v2121 = v2115;
																var v2122 = v2116;
																if (v2115 & (v2116 == 0u)) {
																	var v2123 = v2114;
																	var v2124 = v2113;
																	var v2125 = v2112;
																	var v2126 = f32();
																	var v2127 = u32();
																	var v2128 = bool();
																	var v2129 = u32();
																	var v2130 = u32();
																	var v2131 = f32();
																	loop {
																		let v2132 = v2123;
																		let v2133 = v2124;
																		let v2134 = v2125;
																		let v2135 = v2081 + (v2134 >> 3u) * 2u;
																		let v2136 = pool_[v2135];
																		let v2137 = pool_[v2135 + 1u];
																		let v2138 = (v2137.w | (v2136.w << 3u));
																		let v2139 = (v2069 * max(max((bitcast<f32>(v2136.x) - v2076), ((v2076 - bitcast<f32>(v2137.x)) + 0f)), 0f));
																		let v2140 = (v2070 * max(max((bitcast<f32>(v2136.y) - v2077), ((v2077 - bitcast<f32>(v2137.y)) + 0f)), 0f));
																		let v2141 = (v2072 * max(max((bitcast<f32>(v2136.z) - v2078), ((v2078 - bitcast<f32>(v2137.z)) + 0f)), 0f));
																		let v2142 = (((v2139 * v2139) + (v2140 * v2140)) + (v2141 * v2141));
																		let v2143 = pool_[v2135 + 2u];
																		let v2144 = pool_[v2135 + 3u];
																		let v2145 = (v2144.w | (v2143.w << 3u));
																		let v2146 = (v2069 * max(max((bitcast<f32>(v2143.x) - v2076), ((v2076 - bitcast<f32>(v2144.x)) + 0f)), 0f));
																		let v2147 = (v2070 * max(max((bitcast<f32>(v2143.y) - v2077), ((v2077 - bitcast<f32>(v2144.y)) + 0f)), 0f));
																		let v2148 = (v2072 * max(max((bitcast<f32>(v2143.z) - v2078), ((v2078 - bitcast<f32>(v2144.z)) + 0f)), 0f));
																		let v2149 = (((v2146 * v2146) + (v2147 * v2147)) + (v2148 * v2148));
																		let v2150 = (v2142 <= v2149);
																		let v2151 = select(v2142, v2149, v2150);
																		let v2152 = select(v2145, v2138, v2150);
																		let v2153 = select(v2149, v2142, v2150);
																		var v2154 = f32();
																		var v2155 = true;
																		if (!(v2151 < v2109)) {
																			v2154 = min(v2151, v2133);
																			v2155 = false;
																		}
																		var v2156 = v2154;
																		var v2157 = v2132;
																		if v2155 {
																			stack[v2132 * 2u] = select(v2138, v2145, v2150);
																			stack[v2132 * 2u + 1u] = bitcast<u32>(v2151);
																			v2156 = v2133;
																			v2157 = (v2132 + 1u);
																		}
																		let v2158 = (v2153 < v2109);
																		let v2159 = (v2152 & 7u);
																		if (!(v2158 & (v2159 == 0u))) {
																			v2126 = v2156;
																			v2127 = v2157;
																			v2128 = v2158;
																			v2129 = v2159;
																			v2130 = v2152;
																			v2131 = v2153;
																			break;
																		}
																		else {
																			v2123 = v2157;
																			v2124 = v2156;
																			v2125 = v2152;
																			continue;
																		}
																	}
																	v2117 = v2131;
																	v2118 = v2130;
																	v2119 = v2126;
																	v2120 = v2127;
																	v2121 = v2128;
																	v2122 = v2129;
																}
																var v2160 = f32();
																var v2161 = true;
																if (!v2121) {
																	v2160 = min(v2117, v2119);
																	v2161 = false;
																}
																var v2162 = v2105;
																var v2163 = v2106;
																var v2164 = v2107;
																var v2165 = v2108;
																var v2166 = v2109;
																var v2167 = v2110;
																var v2168 = v2160;
																if v2161 {
																	var v2169 = v2110;
																	var v2170 = v2109;
																	var v2171 = v2108;
																	var v2172 = v2107;
																	var v2173 = v2106;
																	var v2174 = v2105;
																	if (v2122 != 0u) {
																		let v2175 = (v2118 >> 3u);
																		let v2176 = colliders_[v1926];
																		var v2177 = 0u;
																		var v2178 = v2109;
																		var v2179 = v2108;
																		var v2180 = v2107;
																		var v2181 = v2106;
																		var v2182 = v2105;
																		var v2183 = bool();
																		var v2184 = f32();
																		var v2185 = f32();
																		var v2186 = f32();
																		var v2187 = f32();
																		loop {
																			let v2188 = v2177;
																			let v2189 = v2178;
																			let v2190 = v2179;
																			let v2191 = v2180;
																			let v2192 = v2181;
																			let v2193 = v2182;
																			let v2194 = ((v2188 + v2175) * 3u);
																			let v2195 = v2176.z + v2194;
																			let v2196 = pool_[v2195];
																			let v2197 = bitcast<f32>(v2196.x);
																			let v2198 = bitcast<f32>(v2196.y);
																			let v2199 = bitcast<f32>(v2196.z);
																			let v2200 = pool_[v2195 + 1u];
																			let v2201 = bitcast<f32>(v2200.x);
																			let v2202 = bitcast<f32>(v2200.y);
																			let v2203 = bitcast<f32>(v2200.z);
																			let v2204 = pool_[v2195 + 2u];
																			let v2205 = bitcast<f32>(v2204.x);
																			let v2206 = bitcast<f32>(v2204.y);
																			let v2207 = bitcast<f32>(v2204.z);
																			var v2208 = v2197;
																			var v2209 = v2198;
																			var v2210 = v2199;
																			var v2211 = v2201;
																			var v2212 = v2202;
																			var v2213 = v2203;
																			var v2214 = v2205;
																			var v2215 = v2206;
																			var v2216 = v2207;
																			if v2087 {
																				let v2217 = colliders_[v1926 + 2u];
																				let v2218 = v2217.x + v2194;
																				let v2219 = pool_[v2218];
																				let v2220 = pool_[v2218 + 1u];
																				let v2221 = pool_[v2218 + 2u];
																				v2208 = (v2197 - (v2075 * bitcast<f32>(v2219.x)));
																				v2209 = (v2198 - (v2075 * bitcast<f32>(v2219.y)));
																				v2210 = (v2199 - (v2075 * bitcast<f32>(v2219.z)));
																				v2211 = (v2201 - (v2075 * bitcast<f32>(v2220.x)));
																				v2212 = (v2202 - (v2075 * bitcast<f32>(v2220.y)));
																				v2213 = (v2203 - (v2075 * bitcast<f32>(v2220.z)));
																				v2214 = (v2205 - (v2075 * bitcast<f32>(v2221.x)));
																				v2215 = (v2206 - (v2075 * bitcast<f32>(v2221.y)));
																				v2216 = (v2207 - (v2075 * bitcast<f32>(v2221.z)));
																			}
																			let v2222 = (v2208 - v2076);
																			let v2223 = (v2209 - v2077);
																			let v2224 = (v2210 - v2078);
																			let v2225 = (v2211 - v2076);
																			let v2226 = (v2212 - v2077);
																			let v2227 = (v2213 - v2078);
																			let v2228 = (v2214 - v2076);
																			let v2229 = (v2215 - v2077);
																			let v2230 = (v2216 - v2078);
																			let v2231 = (v2069 * max(max(min(min(v2222, v2225), v2228), (0f - max(max(v2222, v2225), v2228))), 0f));
																			let v2232 = (v2070 * max(max(min(min(v2223, v2226), v2229), (0f - max(max(v2223, v2226), v2229))), 0f));
																			let v2233 = (v2072 * max(max(min(min(v2224, v2227), v2230), (0f - max(max(v2224, v2227), v2230))), 0f));
																			var v2234 = v2193;
																			var v2235 = v2192;
																			var v2236 = v2191;
																			var v2237 = v2190;
																			var v2238 = v2189;
																			if (!((((v2231 * v2231) + (v2232 * v2232)) + (v2233 * v2233)) >= v2189)) {
																				let v2239 = (((v2057 * v2222) + (v2060 * v2223)) + (v2064 * v2224));
																				let v2240 = (((v2058 * v2222) + (v2062 * v2223)) + (v2065 * v2224));
																				let v2241 = (((v2059 * v2222) + (v2063 * v2223)) + (v2067 * v2224));
																				let v2242 = (((v2057 * v2225) + (v2060 * v2226)) + (v2064 * v2227));
																				let v2243 = (((v2058 * v2225) + (v2062 * v2226)) + (v2065 * v2227));
																				let v2244 = (((v2059 * v2225) + (v2063 * v2226)) + (v2067 * v2227));
																				let v2245 = (((v2057 * v2228) + (v2060 * v2229)) + (v2064 * v2230));
																				let v2246 = (((v2058 * v2228) + (v2062 * v2229)) + (v2065 * v2230));
																				let v2247 = (((v2059 * v2228) + (v2063 * v2229)) + (v2067 * v2230));
																				let v2248 = (v2242 - v2239);
																				let v2249 = (v2243 - v2240);
																				let v2250 = (v2244 - v2241);
																				let v2251 = (v2245 - v2242);
																				let v2252 = (v2246 - v2243);
																				let v2253 = (v2247 - v2244);
																				let v2254 = (v2239 - v2245);
																				let v2255 = (v2240 - v2246);
																				let v2256 = (v2241 - v2247);
																				let v2257 = ((v2249 * v2253) - (v2250 * v2252));
																				let v2258 = ((v2250 * v2251) - (v2248 * v2253));
																				let v2259 = ((v2248 * v2252) - (v2249 * v2251));
																				let v2260 = inverseSqrt((((v2259 * v2259) + ((v2257 * v2257) + (v2258 * v2258))) + 1e-30f));
																				let v2261 = (v2257 * v2260);
																				let v2262 = (v2258 * v2260);
																				let v2263 = (v2259 * v2260);
																				let v2264 = ((v2241 * v2263) + ((v2239 * v2261) + (v2240 * v2262)));
																				let v2265 = (-v2264);
																				var v2266 = v2189;
																				var v2267 = v2190;
																				var v2268 = v2191;
																				var v2269 = v2192;
																				var v2270 = v2193;
																				if (!((v2264 * v2264) >= v2189)) {
																					let v2271 = ((((((v2239 * v2249) - (v2240 * v2248)) * v2263) + ((((v2240 * v2250) - (v2241 * v2249)) * v2261) + (((v2241 * v2248) - (v2239 * v2250)) * v2262))) > 0f) & (((((v2242 * v2252) - (v2243 * v2251)) * v2263) + ((((v2243 * v2253) - (v2244 * v2252)) * v2261) + (((v2244 * v2251) - (v2242 * v2253)) * v2262))) > 0f));
																					let v2272 = ((((((v2245 * v2255) - (v2246 * v2254)) * v2263) + ((((v2246 * v2256) - (v2247 * v2255)) * v2261) + (((v2247 * v2254) - (v2245 * v2256)) * v2262))) > 0f) & v2271);
																					var v2273 = f32();
																					var v2274 = f32();
																					var v2275 = f32();
																					var v2276 = false;
																					var v2277 = true;
																					if (!v2272) {
																						let v2278 = min(max(((-((v2241 * v2250) + ((v2239 * v2248) + (v2240 * v2249)))) / (((v2250 * v2250) + ((v2248 * v2248) + (v2249 * v2249))) + 1e-36f)), 0f), 1f);
																						let v2279 = (v2239 + (v2248 * v2278));
																						let v2280 = (v2240 + (v2249 * v2278));
																						let v2281 = (v2241 + (v2250 * v2278));
																						let v2282 = min(max(((-((v2244 * v2253) + ((v2242 * v2251) + (v2243 * v2252)))) / (((v2253 * v2253) + ((v2251 * v2251) + (v2252 * v2252))) + 1e-36f)), 0f), 1f);
																						let v2283 = (v2242 + (v2251 * v2282));
																						let v2284 = (v2243 + (v2252 * v2282));
																						let v2285 = (v2244 + (v2253 * v2282));
																						let v2286 = (((v2281 * v2281) + ((v2279 * v2279) + (v2280 * v2280))) < ((v2285 * v2285) + ((v2283 * v2283) + (v2284 * v2284))));
																						let v2287 = select(v2283, v2279, v2286);
																						let v2288 = select(v2284, v2280, v2286);
																						let v2289 = select(v2285, v2281, v2286);
																						let v2290 = min(max(((-((v2247 * v2256) + ((v2245 * v2254) + (v2246 * v2255)))) / (((v2256 * v2256) + ((v2254 * v2254) + (v2255 * v2255))) + 1e-36f)), 0f), 1f);
																						let v2291 = (v2245 + (v2254 * v2290));
																						let v2292 = (v2246 + (v2255 * v2290));
																						let v2293 = (v2247 + (v2256 * v2290));
																						let v2294 = (((v2289 * v2289) + ((v2287 * v2287) + (v2288 * v2288))) < ((v2293 * v2293) + ((v2291 * v2291) + (v2292 * v2292))));
																						let v2295 = select(v2291, v2287, v2294);
																						let v2296 = select(v2292, v2288, v2294);
																						let v2297 = select(v2293, v2289, v2294);
																						v2273 = (-v2297);
																						v2274 = (-v2296);
																						v2275 = (-v2295);
																						v2276 = (((v2297 * v2297) + ((v2295 * v2295) + (v2296 * v2296))) < v2189);
																						v2277 = false;
																					}
																					var v2298 = v2273;
																					var v2299 = v2274;
																					var v2300 = v2275;
																					var v2301 = v2276;
																					if v2277 {
																						v2298 = (v2263 * v2265);
																						v2299 = (v2262 * v2265);
																						v2300 = (v2261 * v2265);
																						v2301 = true;
																					}
																					var v2302 = v2189;
																					var v2303 = v2190;
																					var v2304 = v2191;
																					var v2305 = v2192;
																					var v2306 = v2193;
																					if v2301 {
																						let v2307 = (((v2300 * v2300) + (v2299 * v2299)) + (v2298 * v2298));
																						let v2308 = (v2307 > 1e-24f);
																						v2302 = v2307;
																						v2303 = select(v2261, v2300, v2308);
																						v2304 = select(v2262, v2299, v2308);
																						v2305 = select(v2263, v2298, v2308);
																						v2306 = true;
																					}
																					v2266 = v2302;
																					v2267 = v2303;
																					v2268 = v2304;
																					v2269 = v2305;
																					v2270 = v2306;
																				}
																				v2234 = v2270;
																				v2235 = v2269;
																				v2236 = v2268;
																				v2237 = v2267;
																				v2238 = v2266;
																			}
																			let v2309 = (v2188 + 1u);
																			if (v2309 == v2122) {
																				v2183 = v2234;
																				v2184 = v2235;
																				v2185 = v2236;
																				v2186 = v2237;
																				v2187 = v2238;
																				break;
																			}
																			else {
																				v2177 = v2309;
																				v2178 = v2238;
																				v2179 = v2237;
																				v2180 = v2236;
																				v2181 = v2235;
																				v2182 = v2234;
																				continue;
																			}
																		}
																		v2169 = true;
																		v2170 = v2187;
																		v2171 = v2186;
																		v2172 = v2185;
																		v2173 = v2184;
																		v2174 = v2183;
																	}
																	v2162 = v2174;
																	v2163 = v2173;
																	v2164 = v2172;
																	v2165 = v2171;
																	v2166 = v2170;
																	v2167 = v2169;
																	v2168 = v2119;
																}
																var v2310 = u32();
																var v2311 = u32();
																var v2312 = f32();
																var v2313 = true;
																if (v2120 != 0u) {
																	let v2314 = (v2120 + 4294967295u);
																	let v2315 = stack[v2314 * 2u];
																	let v2316 = stack[v2314 * 2u + 1u];
																	v2310 = v2314;
																	v2311 = v2315;
																	v2312 = bitcast<f32>(v2316);
																	v2313 = false;
																}
																if v2313 {
																	v2098 = v2162;
																	v2099 = v2163;
																	v2100 = v2164;
																	v2101 = v2165;
																	v2102 = v2166;
																	v2103 = v2167;
																	v2104 = v2168;
																	break;
																}
																else {
																	v2088 = v2162;
																	v2089 = v2163;
																	v2090 = v2164;
																	v2091 = v2165;
																	v2092 = v2166;
																	v2093 = v2167;
																	v2094 = v2312;
																	v2095 = v2311;
																	v2096 = v2168;
																	v2097 = v2310;
																	continue;
																}
															}
															let v2317 = inverseSqrt((((v2099 * v2099) + ((v2100 * v2100) + (v2101 * v2101))) + 1e-30f));
															v2052 = (v2099 * v2317);
															v2053 = (v2100 * v2317);
															v2054 = (v2101 * v2317);
															v2055 = select(select(max(sqrt(v2104), v1862), v1862, v2103), sqrt(v2102), v2098);
														}
														var v2318 = v1925;
														if (!(v2055 >= v1862)) {
															let v2319 = ((v1857 * (((v1936 * v2054) + (v1940 * v2053)) + (v1944 * v2052))) + ((v1855 * (((v1933 * v2054) + (v1938 * v2053)) + (v1942 * v2052))) + (v1856 * (((v1934 * v2054) + (v1939 * v2053)) + (v1943 * v2052)))));
															v2318 = (v1925 | ((v2055 + v2319) < v1422));
														}
														let v2320 = (v1924 + 1u);
														if (v2320 == v1888) {
															v1923 = v2318;
															break;
														}
														else {
															v1921 = v2320;
															v1922 = v2318;
															continue;
														}
													}
													v1919 = v1923;
												}
												var v2321 = u32();
												var v2322 = u32();
												var v2323 = f32();
												var v2324 = true;
												if (v1886 != 0u) {
													let v2325 = (v1886 + 4294967295u);
													let v2326 = stack[v2325 * 2u + 64u];
													let v2327 = stack[v2325 * 2u + 65u];
													v2321 = v2325;
													v2322 = v2326;
													v2323 = bitcast<f32>(v2327);
													v2324 = false;
												}
												if v2324 {
													v1878 = v1919;
													break;
												}
												else {
													v1874 = v1919;
													v1875 = v2323;
													v1876 = v2322;
													v1877 = v2321;
													continue;
												}
											}
											v1868 = v1878;
										}
										v1863 = v1868;
									}
									v1858 = v1863;
								}
								var v2328 = v1472;
								var v2329 = v1472;
								var v2330 = 1u;
								var v2331 = false;
								if v1858 {
									var v2332 = v1472;
									var v2333 = 2u;
									var v2334 = false;
									if (!select((v1472 == 1f), true, ((v1587 - v1406) > v1474))) {
										v2332 = min((v1472 + (max((v1587 - v1423), v1423) / v1463)), 1f);
										v2333 = 0u;
										v2334 = true;
									}
									v2328 = v1471;
									v2329 = v2332;
									v2330 = v2333;
									v2331 = v2334;
								}
								v1850 = v2331;
								v1851 = v2330;
								v1852 = v2329;
								v1853 = v2328;
							}
							var v2335 = u32();
							var v2336 = v1851;
							var v2337 = true;
							if v1850 {
								let v2338 = (v1473 + 1u);
								v2335 = v2338;
								v2336 = 2u;
								v2337 = (v2338 == 48u);
							}
							if v2337 {
								v1469 = v2336;
								v1470 = v1853;
								break;
							}
							else {
								v1466 = v1853;
								v1467 = v1852;
								v1468 = v2335;
								continue;
							}
						}
						var v2339 = v1470;
						if (v1469 == 2u) {
							var v2340 = bool();
							var v2341 = true;
							if v1465 {
								let v2342 = drains_[v1429 + 4u];
								let v2343 = bitcast<f32>(v2342.y);
								let v2344 = bitcast<f32>(v2342.z);
								let v2345 = bitcast<f32>(v2342.w);
								var v2346 = f32();
								var v2347 = false;
								var v2348 = true;
								if (i32(v1464.x) >= i32(2u)) {
									var v2349 = f32();
									var v2350 = false;
									var v2351 = true;
									if (i32(v1464.x) >= i32(3u)) {
										var v2352 = f32();
										var v2353 = true;
										if (v1464.x == 3u) {
											let v2354 = (v1458 - min(max(v1458, (v2343 - v2344)), (v2344 - v2343)));
											v2352 = (sqrt(((v1459 * v1459) + ((v1457 * v1457) + (v2354 * v2354)))) - v2343);
											v2353 = false;
										}
										v2349 = v2352;
										v2350 = v2353;
										v2351 = false;
									}
									var v2355 = v2349;
									if v2351 {
										let v2356 = (abs(sqrt(((v1457 * v1457) + (v1459 * v1459)))) - v2343);
										let v2357 = (abs(v1458) - v2344);
										let v2358 = max(v2356, 0f);
										let v2359 = max(v2357, 0f);
										let v2360 = sqrt(((v2358 * v2358) + (v2359 * v2359)));
										var v2361 = v2360;
										if (!(v2360 > 1e-12f)) {
											v2361 = select(v2357, select((-1e+30f), v2356, (v2356 >= (-1e+30f))), ((!(v2357 >= v2356)) | (!(v2357 >= (-1e+30f)))));
										}
										v2355 = v2361;
									}
									v2346 = v2355;
									v2347 = v2350;
									v2348 = false;
								}
								var v2362 = v2346;
								var v2363 = false;
								var v2364 = v2347;
								if v2348 {
									var v2365 = f32();
									var v2366 = true;
									if (i32(v1464.x) >= i32(1u)) {
										let v2367 = (abs(v1457) - v2343);
										let v2368 = (abs(v1458) - v2344);
										let v2369 = (abs(v1459) - v2345);
										let v2370 = max(v2367, 0f);
										let v2371 = max(v2368, 0f);
										let v2372 = max(v2369, 0f);
										let v2373 = sqrt((((v2370 * v2370) + (v2371 * v2371)) + (v2372 * v2372)));
										var v2374 = v2373;
										if (!(v2373 > 1e-12f)) {
											v2374 = select(v2368, select(v2369, v2367, (v2367 >= v2369)), select((!(v2368 >= v2369)), true, (!(v2368 >= v2367))));
										}
										v2365 = v2374;
										v2366 = false;
									}
									var v2375 = false;
									var v2376 = v2347;
									if v2366 {
										v2375 = true;
										v2376 = (v1464.x != 0u);
									}
									v2362 = v2365;
									v2363 = v2375;
									v2364 = v2376;
								}
								var v2377 = v2362;
								var v2378 = v2363;
								if v2364 {
									v2377 = (((v1457 * v2343) + (v1458 * v2344)) + (v1459 * v2345));
									v2378 = false;
								}
								var v2379 = v2377;
								if v2378 {
									v2379 = (sqrt((((v1457 * v1457) + (v1458 * v1458)) + (v1459 * v1459))) - v2343);
								}
								v2340 = (v2379 <= 0f);
								v2341 = false;
							}
							var v2380 = v2340;
							if v2341 {
								let v2381 = drains_[v1429 + 7u];
								let v2382 = drains_[v1429 + 8u];
								let v2383 = drains_[v1429 + 9u];
								let v2384 = (((v1457 * bitcast<f32>(v2381.y)) + (v1458 * bitcast<f32>(v2382.x))) + (v1459 * bitcast<f32>(v2382.w)));
								let v2385 = (((v1457 * bitcast<f32>(v2381.z)) + (v1458 * bitcast<f32>(v2382.y))) + (v1459 * bitcast<f32>(v2383.x)));
								let v2386 = (((v1457 * bitcast<f32>(v2381.w)) + (v1458 * bitcast<f32>(v2382.z))) + (v1459 * bitcast<f32>(v2383.y)));
								let v2387 = drains_[v1429];
								let v2388 = drains_[v1429 + 10u];
								var v2389 = false;
								if (v2388.y != 0u) {
									let v2390 = pool_[v2387.x];
									let v2391 = pool_[v2387.x + 1u];
									let v2392 = max(max((bitcast<f32>(v2390.z) - v2386), (v2386 - bitcast<f32>(v2391.z))), 0f);
									let v2393 = max(max((bitcast<f32>(v2390.y) - v2385), (v2385 - bitcast<f32>(v2391.y))), 0f);
									let v2394 = max(max((bitcast<f32>(v2390.x) - v2384), (v2384 - bitcast<f32>(v2391.x))), 0f);
									var v2395 = false;
									if (!(((v2392 * v2392) + ((v2393 * v2393) + (v2394 * v2394))) > 0f)) {
										let v2396 = drains_[v1429 + 1u];
										var v2397 = bool();
										var v2398 = true;
										if (v2396.z != 0u) {
											stack[0u] = 0u;
											var v2399 = 1u;
											var v2400 = 0f;
											var v2401 = f32();
											loop {
												let v2402 = v2399;
												let v2403 = v2400;
												let v2404 = (v2402 + 4294967295u);
												let v2405 = stack[v2404];
												let v2406 = v2396.z + v2405 * 2u;
												let v2407 = pool_[v2406];
												let v2408 = (bitcast<f32>(v2407.x) - v2384);
												let v2409 = (bitcast<f32>(v2407.y) - v2385);
												let v2410 = (bitcast<f32>(v2407.z) - v2386);
												let v2411 = (((v2408 * v2408) + (v2409 * v2409)) + (v2410 * v2410));
												var v2412 = u32();
												var v2413 = f32();
												var v2414 = true;
												if (!(v2411 > bitcast<f32>(v2407.w))) {
													let v2415 = v2387.x + v2405 * 2u;
													let v2416 = pool_[v2415];
													let v2417 = pool_[v2415 + 1u];
													var v2418 = v2404;
													if (v2417.w == 0u) {
														stack[v2404] = v2416.w;
														stack[v2402] = (v2416.w + 1u);
														v2418 = (v2402 + 1u);
													}
													let v2419 = (v2417.w + v2416.w);
													var v2420 = v2403;
													if (v2416.w < v2419) {
														let v2421 = drains_[v1429 + 2u];
														let v2422 = select(0f, (bitcast<f32>(v2421.w) + 0f), (bitcast<f32>(v2421.z) > 0f));
														let v2423 = drains_[v1429];
														let v2424 = (!(v2422 == 0f));
														var v2425 = v2403;
														var v2426 = v2416.w;
														var v2427 = f32();
														loop {
															let v2428 = v2425;
															let v2429 = v2426;
															let v2430 = (v2429 * 3u);
															let v2431 = v2423.z + v2430;
															let v2432 = pool_[v2431];
															let v2433 = bitcast<f32>(v2432.x);
															let v2434 = bitcast<f32>(v2432.y);
															let v2435 = bitcast<f32>(v2432.z);
															let v2436 = pool_[v2431 + 1u];
															let v2437 = bitcast<f32>(v2436.x);
															let v2438 = bitcast<f32>(v2436.y);
															let v2439 = bitcast<f32>(v2436.z);
															let v2440 = pool_[v2431 + 2u];
															let v2441 = bitcast<f32>(v2440.x);
															let v2442 = bitcast<f32>(v2440.y);
															let v2443 = bitcast<f32>(v2440.z);
															var v2444 = v2433;
															var v2445 = v2434;
															var v2446 = v2435;
															var v2447 = v2437;
															var v2448 = v2438;
															var v2449 = v2439;
															var v2450 = v2441;
															var v2451 = v2442;
															var v2452 = v2443;
															if v2424 {
																let v2453 = drains_[v1429 + 2u];
																let v2454 = v2453.x + v2430;
																let v2455 = pool_[v2454];
																let v2456 = pool_[v2454 + 1u];
																let v2457 = pool_[v2454 + 2u];
																v2444 = (v2433 - (v2422 * bitcast<f32>(v2455.x)));
																v2445 = (v2434 - (v2422 * bitcast<f32>(v2455.y)));
																v2446 = (v2435 - (v2422 * bitcast<f32>(v2455.z)));
																v2447 = (v2437 - (v2422 * bitcast<f32>(v2456.x)));
																v2448 = (v2438 - (v2422 * bitcast<f32>(v2456.y)));
																v2449 = (v2439 - (v2422 * bitcast<f32>(v2456.z)));
																v2450 = (v2441 - (v2422 * bitcast<f32>(v2457.x)));
																v2451 = (v2442 - (v2422 * bitcast<f32>(v2457.y)));
																v2452 = (v2443 - (v2422 * bitcast<f32>(v2457.z)));
															}
															let v2458 = (v2444 - v2384);
															let v2459 = (v2445 - v2385);
															let v2460 = (v2446 - v2386);
															let v2461 = inverseSqrt(((((v2458 * v2458) + (v2459 * v2459)) + (v2460 * v2460)) + 1e-30f));
															let v2462 = (v2458 * v2461);
															let v2463 = (v2459 * v2461);
															let v2464 = (v2460 * v2461);
															let v2465 = (v2447 - v2384);
															let v2466 = (v2448 - v2385);
															let v2467 = (v2449 - v2386);
															let v2468 = inverseSqrt(((((v2465 * v2465) + (v2466 * v2466)) + (v2467 * v2467)) + 1e-30f));
															let v2469 = (v2465 * v2468);
															let v2470 = (v2466 * v2468);
															let v2471 = (v2467 * v2468);
															let v2472 = (v2450 - v2384);
															let v2473 = (v2451 - v2385);
															let v2474 = (v2452 - v2386);
															let v2475 = inverseSqrt(((((v2472 * v2472) + (v2473 * v2473)) + (v2474 * v2474)) + 1e-30f));
															let v2476 = (v2472 * v2475);
															let v2477 = (v2473 * v2475);
															let v2478 = (v2474 * v2475);
															let v2479 = ((v2464 * ((v2469 * v2477) - (v2470 * v2476))) + ((v2462 * ((v2470 * v2478) - (v2471 * v2477))) + (v2463 * ((v2471 * v2476) - (v2469 * v2478)))));
															let v2480 = (((v2464 * v2478) + ((v2462 * v2476) + (v2463 * v2477))) + ((((v2464 * v2471) + ((v2462 * v2469) + (v2463 * v2470))) + 1f) + ((v2471 * v2478) + ((v2469 * v2476) + (v2470 * v2477)))));
															var v2481 = 0f;
															if (!((v2479 == 0f) & (v2480 >= 0f))) {
																v2481 = (atan2(v2479, v2480) * 2f);
															}
															let v2482 = (v2428 + v2481);
															let v2483 = (v2429 + 1u);
															if (v2483 == v2419) {
																v2427 = v2482;
																break;
															}
															else {
																v2425 = v2482;
																v2426 = v2483;
																continue;
															}
														}
														v2420 = v2427;
													}
													v2412 = v2418;
													v2413 = v2420;
													v2414 = false;
												}
												var v2484 = v2413;
												var v2485 = v2412;
												if v2414 {
													let v2486 = pool_[v2406 + 1u];
													let v2487 = inverseSqrt((v2411 + 1e-30f));
													v2484 = (v2403 + (((bitcast<f32>(v2486.z) * (v2410 * v2487)) + ((bitcast<f32>(v2486.x) * (v2408 * v2487)) + (bitcast<f32>(v2486.y) * (v2409 * v2487)))) / v2411));
													v2485 = v2404;
												}
												if (v2485 == 0u) {
													v2401 = v2484;
													break;
												}
												else {
													v2399 = v2485;
													v2400 = v2484;
													continue;
												}
											}
											v2397 = (((v2401 * 0.07957747f) * f32(i32(v2388.y))) > 0.5f);
											v2398 = false;
										}
										var v2488 = v2397;
										if v2398 {
											let v2489 = drains_[v1429 + 2u];
											let v2490 = select(0f, (bitcast<f32>(v2489.w) + 0f), (bitcast<f32>(v2489.z) > 0f));
											let v2491 = inverseSqrt(1.0927265f);
											let v2492 = (v2491 * 0.1373f);
											let v2493 = (v2491 * 0.2718f);
											let v2494 = (abs(v2493) < 0.7f);
											let v2495 = select(1f, 0f, v2494);
											let v2496 = select(0f, 1f, v2494);
											let v2497 = ((v2491 * v2496) - (v2493 * 0f));
											let v2498 = ((v2493 * v2495) - (v2492 * v2496));
											let v2499 = ((v2492 * 0f) - (v2491 * v2495));
											let v2500 = inverseSqrt((((v2499 * v2499) + ((v2497 * v2497) + (v2498 * v2498))) + 1e-30f));
											let v2501 = (v2500 * v2497);
											let v2502 = (v2500 * v2498);
											let v2503 = (v2500 * v2499);
											let v2504 = ((v2493 * v2502) - (v2491 * v2503));
											let v2505 = ((v2492 * v2503) - (v2493 * v2501));
											let v2506 = ((v2491 * v2501) - (v2492 * v2502));
											let v2507 = drains_[v1429 + 3u];
											let v2508 = v2387.x + (v2507.x * u32(min(max((v2490 * bitcast<f32>(v2507.y)), 0f), 7f))) * 2u;
											let v2509 = pool_[v2508];
											let v2510 = pool_[v2508 + 1u];
											let v2511 = (bitcast<f32>(v2509.y) - v2385);
											let v2512 = (bitcast<f32>(v2510.y) - v2385);
											let v2513 = ((bitcast<f32>(v2509.x) - v2384) * 7.2833214f);
											let v2514 = ((bitcast<f32>(v2509.z) - v2386) * 3.6791756f);
											let v2515 = ((bitcast<f32>(v2510.x) - v2384) * 7.2833214f);
											let v2516 = ((bitcast<f32>(v2510.z) - v2386) * 3.6791756f);
											let v2517 = max(max(min(v2513, v2515), min(v2511, v2512)), max(min(v2514, v2516), 0f));
											let v2518 = (!(v2490 == 0f));
											var v2519 = 0u;
											var v2520 = select(3e+38f, v2517, (v2517 <= (min(min(max(v2513, v2515), max(v2511, v2512)), max(v2514, v2516)) * 1.0001f)));
											var v2521 = (v2510.w | (v2509.w << 3u));
											var v2522 = 0u;
											var v2523 = u32();
											loop {
												let v2524 = v2519;
												let v2525 = v2520;
												let v2526 = v2521;
												let v2527 = v2522;
												let v2528 = (v2525 < 3e+38f);
												let v2529 = (v2526 & 7u);
												var v2530 = v2526;
												var v2531 = v2527;
												var v2532 = v2528;
												var v2533 = v2529;
												if (v2528 & (v2529 == 0u)) {
													var v2534 = v2527;
													var v2535 = v2526;
													var v2536 = u32();
													var v2537 = bool();
													var v2538 = u32();
													var v2539 = u32();
													loop {
														let v2540 = v2534;
														let v2541 = v2535;
														let v2542 = v2508 + (v2541 >> 3u) * 2u;
														let v2543 = pool_[v2542];
														let v2544 = pool_[v2542 + 1u];
														let v2545 = (v2544.w | (v2543.w << 3u));
														let v2546 = (bitcast<f32>(v2543.y) - v2385);
														let v2547 = (bitcast<f32>(v2544.y) - v2385);
														let v2548 = ((bitcast<f32>(v2543.x) - v2384) * 7.2833214f);
														let v2549 = ((bitcast<f32>(v2543.z) - v2386) * 3.6791756f);
														let v2550 = ((bitcast<f32>(v2544.x) - v2384) * 7.2833214f);
														let v2551 = ((bitcast<f32>(v2544.z) - v2386) * 3.6791756f);
														let v2552 = max(max(min(v2548, v2550), min(v2546, v2547)), max(min(v2549, v2551), 0f));
														let v2553 = select(3e+38f, v2552, (v2552 <= (min(min(max(v2548, v2550), max(v2546, v2547)), max(v2549, v2551)) * 1.0001f)));
														let v2554 = pool_[v2542 + 2u];
														let v2555 = pool_[v2542 + 3u];
														let v2556 = (v2555.w | (v2554.w << 3u));
														let v2557 = (bitcast<f32>(v2554.y) - v2385);
														let v2558 = (bitcast<f32>(v2555.y) - v2385);
														let v2559 = ((bitcast<f32>(v2554.x) - v2384) * 7.2833214f);
														let v2560 = ((bitcast<f32>(v2554.z) - v2386) * 3.6791756f);
														let v2561 = ((bitcast<f32>(v2555.x) - v2384) * 7.2833214f);
														let v2562 = ((bitcast<f32>(v2555.z) - v2386) * 3.6791756f);
														let v2563 = max(max(min(v2559, v2561), min(v2557, v2558)), max(min(v2560, v2562), 0f));
														let v2564 = select(3e+38f, v2563, (v2563 <= (min(min(max(v2559, v2561), max(v2557, v2558)), max(v2560, v2562)) * 1.0001f)));
														let v2565 = (v2553 <= v2564);
														let v2566 = select(v2553, v2564, v2565);
														let v2567 = select(v2556, v2545, v2565);
														let v2568 = select(v2564, v2553, v2565);
														var v2569 = v2540;
														if (v2566 < 3e+38f) {
															stack[v2540 * 2u] = select(v2545, v2556, v2565);
															stack[v2540 * 2u + 1u] = bitcast<u32>(v2566);
															v2569 = (v2540 + 1u);
														}
														let v2570 = (v2568 < 3e+38f);
														let v2571 = (v2567 & 7u);
														if (!(v2570 & (v2571 == 0u))) {
															v2536 = v2569;
															v2537 = v2570;
															v2538 = v2571;
															v2539 = v2567;
															break;
														}
														else {
															v2534 = v2569;
															v2535 = v2567;
															continue;
														}
													}
													v2530 = v2539;
													v2531 = v2536;
													v2532 = v2537;
													v2533 = v2538;
												}
												var v2572 = v2524;
												if (v2532 & (v2533 != 0u)) {
													let v2573 = (v2530 >> 3u);
													let v2574 = drains_[v1429];
													var v2575 = 0u;
													var v2576 = v2524;
													var v2577 = u32();
													loop {
														let v2578 = v2575;
														let v2579 = v2576;
														let v2580 = ((v2578 + v2573) * 3u);
														let v2581 = v2574.z + v2580;
														let v2582 = pool_[v2581];
														let v2583 = bitcast<f32>(v2582.x);
														let v2584 = bitcast<f32>(v2582.y);
														let v2585 = bitcast<f32>(v2582.z);
														let v2586 = pool_[v2581 + 1u];
														let v2587 = bitcast<f32>(v2586.x);
														let v2588 = bitcast<f32>(v2586.y);
														let v2589 = bitcast<f32>(v2586.z);
														let v2590 = pool_[v2581 + 2u];
														let v2591 = bitcast<f32>(v2590.x);
														let v2592 = bitcast<f32>(v2590.y);
														let v2593 = bitcast<f32>(v2590.z);
														var v2594 = v2583;
														var v2595 = v2584;
														var v2596 = v2585;
														var v2597 = v2587;
														var v2598 = v2588;
														var v2599 = v2589;
														var v2600 = v2591;
														var v2601 = v2592;
														var v2602 = v2593;
														if v2518 {
															let v2603 = drains_[v1429 + 2u];
															let v2604 = v2603.x + v2580;
															let v2605 = pool_[v2604];
															let v2606 = pool_[v2604 + 1u];
															let v2607 = pool_[v2604 + 2u];
															v2594 = (v2583 - (v2490 * bitcast<f32>(v2605.x)));
															v2595 = (v2584 - (v2490 * bitcast<f32>(v2605.y)));
															v2596 = (v2585 - (v2490 * bitcast<f32>(v2605.z)));
															v2597 = (v2587 - (v2490 * bitcast<f32>(v2606.x)));
															v2598 = (v2588 - (v2490 * bitcast<f32>(v2606.y)));
															v2599 = (v2589 - (v2490 * bitcast<f32>(v2606.z)));
															v2600 = (v2591 - (v2490 * bitcast<f32>(v2607.x)));
															v2601 = (v2592 - (v2490 * bitcast<f32>(v2607.y)));
															v2602 = (v2593 - (v2490 * bitcast<f32>(v2607.z)));
														}
														let v2608 = (v2594 - v2384);
														let v2609 = (v2595 - v2385);
														let v2610 = (v2596 - v2386);
														let v2611 = (((v2501 * v2608) + (v2502 * v2609)) + (v2503 * v2610));
														let v2612 = (((v2492 * v2608) + (v2491 * v2609)) + (v2493 * v2610));
														let v2613 = (((v2504 * v2608) + (v2505 * v2609)) + (v2506 * v2610));
														let v2614 = (v2597 - v2384);
														let v2615 = (v2598 - v2385);
														let v2616 = (v2599 - v2386);
														let v2617 = (((v2501 * v2614) + (v2502 * v2615)) + (v2503 * v2616));
														let v2618 = (((v2492 * v2614) + (v2491 * v2615)) + (v2493 * v2616));
														let v2619 = (((v2504 * v2614) + (v2505 * v2615)) + (v2506 * v2616));
														let v2620 = (v2600 - v2384);
														let v2621 = (v2601 - v2385);
														let v2622 = (v2602 - v2386);
														let v2623 = (((v2501 * v2620) + (v2502 * v2621)) + (v2503 * v2622));
														let v2624 = (((v2492 * v2620) + (v2491 * v2621)) + (v2493 * v2622));
														let v2625 = (((v2504 * v2620) + (v2505 * v2621)) + (v2506 * v2622));
														var v2626 = true;
														if (!(v2611 > v2617)) {
															v2626 = ((v2611 == v2617) & (v2613 > v2619));
														}
														let v2627 = (v2626 != ((select(v2613, v2619, v2626) * select(v2617, v2611, v2626)) > (select(v2611, v2617, v2626) * select(v2619, v2613, v2626))));
														var v2628 = true;
														if (!(v2617 > v2623)) {
															v2628 = ((v2617 == v2623) & (v2619 > v2625));
														}
														var v2629 = v2579;
														if (!(v2627 != (v2628 != ((select(v2619, v2625, v2628) * select(v2623, v2617, v2628)) > (select(v2617, v2623, v2628) * select(v2625, v2619, v2628)))))) {
															var v2630 = true;
															if (!(v2623 > v2611)) {
																v2630 = ((v2623 == v2611) & (v2625 > v2613));
															}
															var v2631 = v2579;
															if (!(v2627 != (v2630 != ((select(v2625, v2613, v2630) * select(v2611, v2623, v2630)) > (select(v2623, v2611, v2630) * select(v2613, v2625, v2630)))))) {
																let v2632 = (v2617 - v2611);
																let v2633 = (v2618 - v2612);
																let v2634 = (v2619 - v2613);
																let v2635 = (v2623 - v2611);
																let v2636 = (v2624 - v2612);
																let v2637 = (v2625 - v2613);
																let v2638 = ((!(((v2613 * ((v2632 * v2636) - (v2633 * v2635))) + ((v2611 * ((v2633 * v2637) - (v2634 * v2636))) + (v2612 * ((v2634 * v2635) - (v2632 * v2637))))) > 0f)) != v2627);
																v2631 = (select(0u, select(4294967295u, 1u, v2627), v2638) + v2579);
															}
															v2629 = v2631;
														}
														let v2639 = (v2578 + 1u);
														if (v2639 == v2533) {
															v2577 = v2629;
															break;
														}
														else {
															v2575 = v2639;
															v2576 = v2629;
															continue;
														}
													}
													v2572 = v2577;
												}
												var v2640 = u32();
												var v2641 = u32();
												var v2642 = f32();
												var v2643 = true;
												if (v2531 != 0u) {
													let v2644 = (v2531 + 4294967295u);
													let v2645 = stack[v2644 * 2u];
													let v2646 = stack[v2644 * 2u + 1u];
													v2640 = v2644;
													v2641 = v2645;
													v2642 = bitcast<f32>(v2646);
													v2643 = false;
												}
												if v2643 {
													v2523 = v2572;
													break;
												}
												else {
													v2519 = v2572;
													v2520 = v2642;
													v2521 = v2641;
													v2522 = v2640;
													continue;
												}
											}
											v2488 = (i32((v2523 * v2388.y)) > i32(0u));
										}
										v2395 = v2488;
									}
									v2389 = v2395;
								}
								v2380 = v2389;
							}
							v2339 = select(3e+38f, 1f, v2380);
						}
						v1431 = select(v1427, v2339, (v2339 < v1427));
					}
					let v2647 = (v1428 + 1u);
					if (v2647 == v1402) {
						v1426 = v1431;
						break;
					}
					else {
						v1424 = v1431;
						v1425 = v2647;
						continue;
					}
				}
				v1407 = v1426;
			}
			var v2648 = v1239;
			var v2649 = v1238;
			var v2650 = v1237;
			if (v1407 < 1f) {
				v2648 = (v200 + ((v1239 - v200) * v1407));
				v2649 = (v201 + ((v1238 - v201) * v1407));
				v2650 = (v202 + ((v1237 - v202) * v1407));
			}
			let v2651 = emissions_[v9 + 8u];
			let v2652 = bitcast<f32>(v2651.z);
			let v2653 = state_[v159];
			if (v6 < (signature_[24u].z - v2653.x)) {
				let v2654 = state_[v159];
				let v2655 = (v2654.y + v6);
				let v2656 = (v2653.x + v6);
				let v2657 = signature_[16u].x;
				if (signature_[16u].y != 0u) {
					let v2658 = v2657 + v2656;
					point_[v2658] = vec4u(bitcast<u32>(v2648), bitcast<u32>(v2649), bitcast<u32>(v2650), v2655);
				}
				let v2659 = signature_[16u].z;
				if (signature_[16u].w != 0u) {
					let v2660 = v2659 + v2656;
					motion_[v2660] = vec4u(bitcast<u32>(v1236), bitcast<u32>(v1235), bitcast<u32>(v1234), v2651.x);
				}
				let v2661 = signature_[20u].x;
				if (signature_[20u].y != 0u) {
					let v2662 = v2661 + v2656;
					heat_[v2662] = vec4u(bitcast<u32>(v2652), 0u, 0u, 0u);
				}
				let v2663 = signature_[21u].z;
				if (signature_[21u].w != 0u) {
					let v2664 = v2663 + v2656;
					previous_point_[v2664] = vec4u(bitcast<u32>(v200), bitcast<u32>(v201), bitcast<u32>(v202), v2655);
				}
				let v2665 = signature_[22u].x;
				if (signature_[22u].y != 0u) {
					let v2666 = v2665 * 2u + v2656;
					life_[v2666] = vec2u(bitcast<u32>(v23), v2651.y);
				}
			}
		}
	}
}

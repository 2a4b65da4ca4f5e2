@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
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
					let v1372 = (((v1366 * v1366) + (v1367 * v1367)) + (v1368 * v1368));
					if (!(v1372 == 0f)) {
						let v1373 = (v302 * v1366);
						let v1374 = (v302 * v1367);
						let v1375 = (v302 * v1368);
						let v1376 = colliders_[v1242 + 24u];
						let v1377 = bitcast<f32>(v1376.z);
						if (!(v1377 == 0f)) {
							if (!((((v1373 * v1373) + (v1374 * v1374)) + (v1375 * v1375)) == 0f)) {
								let v1378 = (1f / v1377);
								let v1379 = (((v1251 * v1374) - (v1250 * v1375)) * v1378);
								let v1380 = (((v1249 * v1375) - (v1251 * v1373)) * v1378);
								let v1381 = (((v1250 * v1373) - (v1249 * v1374)) * v1378);
								let v1382 = signature_[15u].x;
								let v1383 = v1382 * 2u + v1240 * 31u;
								let v1384 = wide_from_float(min(max((v1373 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v1385 = u32(atomicAdd(&impulse_sums_[v1383 * 2u], u32(v1384.x)));
								let v1386 = (u32((v1385 > (v1384.x ^ 4294967295u))) + vec2u(v1384.y >> 0u, 0u).x);
								if (v1386 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 1u], u32(v1386));
								}
								let v1387 = wide_from_float(min(max((v1374 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v1388 = u32(atomicAdd(&impulse_sums_[v1383 * 2u + 2u], u32(v1387.x)));
								let v1389 = (u32((v1388 > (v1387.x ^ 4294967295u))) + vec2u(v1387.y >> 0u, 0u).x);
								if (v1389 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 3u], u32(v1389));
								}
								let v1390 = wide_from_float(min(max((v1375 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v1391 = u32(atomicAdd(&impulse_sums_[v1383 * 2u + 4u], u32(v1390.x)));
								let v1392 = (u32((v1391 > (v1390.x ^ 4294967295u))) + vec2u(v1390.y >> 0u, 0u).x);
								if (v1392 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 5u], u32(v1392));
								}
								let v1393 = wide_from_float(min(max((v1379 * 16777216f), (-1e+15f)), 1e+15f));
								let v1394 = u32(atomicAdd(&impulse_sums_[v1383 * 2u + 6u], u32(v1393.x)));
								let v1395 = (u32((v1394 > (v1393.x ^ 4294967295u))) + vec2u(v1393.y >> 0u, 0u).x);
								if (v1395 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 7u], u32(v1395));
								}
								let v1396 = wide_from_float(min(max((v1380 * 16777216f), (-1e+15f)), 1e+15f));
								let v1397 = u32(atomicAdd(&impulse_sums_[v1383 * 2u + 8u], u32(v1396.x)));
								let v1398 = (u32((v1397 > (v1396.x ^ 4294967295u))) + vec2u(v1396.y >> 0u, 0u).x);
								if (v1398 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 9u], u32(v1398));
								}
								let v1399 = wide_from_float(min(max((v1381 * 16777216f), (-1e+15f)), 1e+15f));
								let v1400 = u32(atomicAdd(&impulse_sums_[v1383 * 2u + 10u], u32(v1399.x)));
								let v1401 = (u32((v1400 > (v1399.x ^ 4294967295u))) + vec2u(v1399.y >> 0u, 0u).x);
								if (v1401 != 0u) {
									atomicAdd(&impulse_sums_[v1383 * 2u + 11u], u32(v1401));
								}
							}
						}
						let v1402 = inverseSqrt((v1372 + 1e-30f));
						let v1403 = colliders_[v1242 + 24u];
						if (v1403.w != 4294967295u) {
							let v1404 = (v1368 * v1402);
							let v1405 = (v1367 * v1402);
							let v1406 = (v1366 * v1402);
							let v1407 = signature_[14u].x;
							let v1408 = v1407 * 2u + v1403.w * 77u;
							let v1409 = bodies_[v1408 + 4u];
							let v1410 = bodies_[v1408 + 5u];
							let v1411 = (v314 - bitcast<f32>(v1409.y));
							let v1412 = (v315 - bitcast<f32>(v1410.x));
							let v1413 = (v316 - bitcast<f32>(v1410.y));
							let v1414 = ((v1404 * v1412) - (v1405 * v1413));
							let v1415 = ((v1406 * v1413) - (v1404 * v1411));
							let v1416 = ((v1405 * v1411) - (v1406 * v1412));
							let v1417 = bodies_[v1408 + 66u];
							let v1418 = bodies_[v1408 + 67u];
							let v1419 = bodies_[v1408 + 68u];
							let v1420 = bodies_[v1408 + 69u];
							let v1421 = bodies_[v1408 + 70u];
							let v1422 = ((v1414 * (((bitcast<f32>(v1417.y) * v1414) + (v1415 * bitcast<f32>(v1419.x))) + (v1416 * bitcast<f32>(v1420.y)))) + (v1415 * (((bitcast<f32>(v1418.x) * v1414) + (v1415 * bitcast<f32>(v1419.y))) + (v1416 * bitcast<f32>(v1421.x)))));
							let v1423 = signature_[15u].x;
							let v1424 = v1423 * 2u + v1240 * 31u;
							let v1425 = ((v302 * (bitcast<f32>(v1417.x) + (v1422 + (v1416 * (((v1414 * bitcast<f32>(v1418.y)) + (v1415 * bitcast<f32>(v1420.x))) + (v1416 * bitcast<f32>(v1421.y))))))) * 16777216f);
							let v1426 = wide_from_float(min(max(v1425, (-1e+15f)), 1e+15f));
							let v1427 = u32(atomicAdd(&impulse_sums_[v1424 * 2u + 12u], u32(v1426.x)));
							let v1428 = (u32((v1427 > (v1426.x ^ 4294967295u))) + vec2u(v1426.y >> 0u, 0u).x);
							if (v1428 != 0u) {
								atomicAdd(&impulse_sums_[v1424 * 2u + 13u], u32(v1428));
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
			let v1429 = signature_[26u].z;
			let v1430 = signature_[27u].x;
			let v1431 = emissions_[v9 + 8u];
			let v1432 = ((v1431.x >> 24u) & 15u);
			let v1433 = v300 + v1432 * 6u;
			let v1434 = (v203 * (bitcast<f32>(materials_[v1433 + 3u].w) + 1.1f));
			var v1435 = 3e+38f;
			if (v1430 != 0u) {
				let v1436 = (1u << v1432);
				let v1437 = (v1434 * 1e-06f);
				let v1438 = (v1434 * 2f);
				let v1439 = (v1239 - v200);
				let v1440 = (v1238 - v201);
				let v1441 = (v1237 - v202);
				let v1442 = bitcast<f32>(signature_[10u].z);
				let v1443 = bitcast<f32>(signature_[10u].w);
				let v1444 = bitcast<f32>(signature_[11u].x);
				let v1445 = bitcast<f32>(signature_[11u].y);
				let v1446 = bitcast<f32>(signature_[11u].z);
				let v1447 = bitcast<f32>(signature_[11u].w);
				let v1448 = signature_[12u].x;
				let v1449 = signature_[13u].x;
				let v1450 = (v203 * (-0.02f));
				let v1451 = (v1434 * 0.5f);
				var v1452 = 3e+38f;
				var v1453 = 0u;
				var v1454 = f32();
				loop {
					let v1455 = v1452;
					let v1456 = v1453;
					let v1457 = v1429 + v1456 * 17u;
					let v1458 = drains_[v1457 + 16u];
					var v1459 = v1455;
					if ((v1458.z & v1436) != 0u) {
						let v1460 = drains_[v1457 + 12u];
						let v1461 = bitcast<f32>(v1460.w);
						let v1462 = drains_[v1457 + 13u];
						let v1463 = bitcast<f32>(v1462.x);
						let v1464 = bitcast<f32>(v1462.y);
						let v1465 = (v200 - v1461);
						let v1466 = (v201 - v1463);
						let v1467 = (v202 - v1464);
						let v1468 = drains_[v1457 + 10u];
						let v1469 = bitcast<f32>(v1468.z);
						let v1470 = bitcast<f32>(v1468.w);
						let v1471 = drains_[v1457 + 11u];
						let v1472 = bitcast<f32>(v1471.x);
						let v1473 = (((v1465 * v1469) + (v1466 * v1470)) + (v1467 * v1472));
						let v1474 = bitcast<f32>(v1471.y);
						let v1475 = bitcast<f32>(v1471.z);
						let v1476 = bitcast<f32>(v1471.w);
						let v1477 = (((v1465 * v1474) + (v1466 * v1475)) + (v1467 * v1476));
						let v1478 = bitcast<f32>(v1460.x);
						let v1479 = bitcast<f32>(v1460.y);
						let v1480 = bitcast<f32>(v1460.z);
						let v1481 = (((v1465 * v1478) + (v1466 * v1479)) + (v1467 * v1480));
						let v1482 = (v1239 - v1461);
						let v1483 = (v1238 - v1463);
						let v1484 = (v1237 - v1464);
						let v1485 = (((v1482 * v1469) + (v1483 * v1470)) + (v1484 * v1472));
						let v1486 = (((v1482 * v1474) + (v1483 * v1475)) + (v1484 * v1476));
						let v1487 = (((v1482 * v1478) + (v1483 * v1479)) + (v1484 * v1480));
						let v1488 = (v1485 - v1473);
						let v1489 = (v1486 - v1477);
						let v1490 = (v1487 - v1481);
						let v1491 = (v1437 + sqrt((((v1488 * v1488) + (v1489 * v1489)) + (v1490 * v1490))));
						let v1492 = drains_[v1457 + 4u];
						let v1493 = (v1492.x != 5u);
						var v1494 = f32();
						var v1495 = 0f;
						var v1496 = 0u;
						var v1497 = u32();
						var v1498 = f32();
						loop {
							let v1499 = v1494;
							let v1500 = v1495;
							let v1501 = v1496;
							let v1502 = (v1491 * (1f - v1500));
							let v1503 = (v1473 + (v1488 * v1500));
							let v1504 = (v1477 + (v1489 * v1500));
							let v1505 = (v1481 + (v1490 * v1500));
							let v1506 = (v1438 + v1502);
							var v1507 = f32();
							var v1508 = f32();
							var v1509 = f32();
							var v1510 = f32();
							var v1511 = true;
							if v1493 {
								let v1512 = drains_[v1457 + 4u];
								let v1513 = bitcast<f32>(v1512.y);
								let v1514 = bitcast<f32>(v1512.z);
								let v1515 = bitcast<f32>(v1512.w);
								var v1516 = f32();
								var v1517 = f32();
								var v1518 = f32();
								var v1519 = f32();
								var v1520 = false;
								var v1521 = true;
								if (i32(v1492.x) >= i32(2u)) {
									var v1522 = f32();
									var v1523 = f32();
									var v1524 = f32();
									var v1525 = f32();
									var v1526 = false;
									var v1527 = true;
									if (i32(v1492.x) >= i32(3u)) {
										var v1528 = f32();
										var v1529 = f32();
										var v1530 = f32();
										var v1531 = f32();
										var v1532 = true;
										if (v1492.x == 3u) {
											let v1533 = (v1504 - min(max(v1504, (v1513 - v1514)), (v1514 - v1513)));
											let v1534 = sqrt(((v1505 * v1505) + ((v1503 * v1503) + (v1533 * v1533))));
											let v1535 = (v1534 > 1e-12f);
											let v1536 = (1f / v1534);
											v1528 = select(0f, (v1505 * v1536), v1535);
											v1529 = select(1f, (v1533 * v1536), v1535);
											v1530 = select(0f, (v1503 * v1536), v1535);
											v1531 = (v1534 - v1513);
											v1532 = false;
										}
										v1522 = v1528;
										v1523 = v1529;
										v1524 = v1530;
										v1525 = v1531;
										v1526 = v1532;
										v1527 = false;
									}
									var v1537 = v1522;
									var v1538 = v1523;
									var v1539 = v1524;
									var v1540 = v1525;
									if v1527 {
										let v1541 = sqrt(((v1503 * v1503) + (v1505 * v1505)));
										var v1542 = 1f;
										var v1543 = 0f;
										if (v1541 > 1e-12f) {
											v1542 = (v1503 / v1541);
											v1543 = (v1505 / v1541);
										}
										let v1544 = select(1f, (-1f), (v1504 < 0f));
										let v1545 = (abs(v1541) - v1513);
										let v1546 = (abs(v1504) - v1514);
										let v1547 = max(v1545, 0f);
										let v1548 = max(v1546, 0f);
										let v1549 = sqrt(((v1547 * v1547) + (v1548 * v1548)));
										var v1550 = f32();
										var v1551 = f32();
										var v1552 = f32();
										var v1553 = true;
										if (!(v1549 > 1e-12f)) {
											var v1554 = v1544;
											var v1555 = 0f;
											var v1556 = v1546;
											if ((!(v1546 >= v1545)) | (!(v1546 >= (-1e+30f)))) {
												let v1557 = (!(v1545 >= (-1e+30f)));
												v1554 = 0f;
												v1555 = select(1f, 0f, v1557);
												v1556 = select(v1545, (-1e+30f), v1557);
											}
											v1550 = v1554;
											v1551 = v1555;
											v1552 = v1556;
											v1553 = false;
										}
										var v1558 = v1552;
										var v1559 = v1551;
										var v1560 = v1550;
										if v1553 {
											let v1561 = (1f / v1549);
											v1558 = v1549;
											v1559 = (v1547 * v1561);
											v1560 = ((v1544 * v1548) * v1561);
										}
										v1537 = ((v1543 * v1559) + 0f);
										v1538 = ((v1559 * 0f) + v1560);
										v1539 = ((v1542 * v1559) + 0f);
										v1540 = v1558;
									}
									v1516 = v1537;
									v1517 = v1538;
									v1518 = v1539;
									v1519 = v1540;
									v1520 = v1526;
									v1521 = false;
								}
								var v1562 = v1516;
								var v1563 = v1517;
								var v1564 = v1518;
								var v1565 = v1519;
								var v1566 = false;
								var v1567 = v1520;
								if v1521 {
									var v1568 = f32();
									var v1569 = f32();
									var v1570 = f32();
									var v1571 = f32();
									var v1572 = true;
									if (i32(v1492.x) >= i32(1u)) {
										let v1573 = select(1f, (-1f), (v1503 < 0f));
										let v1574 = select(1f, (-1f), (v1504 < 0f));
										let v1575 = select(1f, (-1f), (v1505 < 0f));
										let v1576 = (abs(v1503) - v1513);
										let v1577 = (abs(v1504) - v1514);
										let v1578 = (abs(v1505) - v1515);
										let v1579 = max(v1576, 0f);
										let v1580 = max(v1577, 0f);
										let v1581 = max(v1578, 0f);
										let v1582 = sqrt((((v1579 * v1579) + (v1580 * v1580)) + (v1581 * v1581)));
										var v1583 = f32();
										var v1584 = f32();
										var v1585 = f32();
										var v1586 = f32();
										var v1587 = true;
										if (!(v1582 > 1e-12f)) {
											var v1588 = 0f;
											var v1589 = v1574;
											var v1590 = 0f;
											var v1591 = v1577;
											if select((!(v1577 >= v1578)), true, (!(v1577 >= v1576))) {
												let v1592 = (!(v1576 >= v1578));
												v1588 = select(0f, v1575, v1592);
												v1589 = 0f;
												v1590 = select(v1573, 0f, v1592);
												v1591 = select(v1576, v1578, v1592);
											}
											v1583 = v1588;
											v1584 = v1589;
											v1585 = v1590;
											v1586 = v1591;
											v1587 = false;
										}
										var v1593 = v1583;
										var v1594 = v1584;
										var v1595 = v1585;
										var v1596 = v1586;
										if v1587 {
											let v1597 = (1f / v1582);
											v1593 = ((v1575 * v1581) * v1597);
											v1594 = ((v1574 * v1580) * v1597);
											v1595 = ((v1573 * v1579) * v1597);
											v1596 = v1582;
										}
										v1568 = v1593;
										v1569 = v1594;
										v1570 = v1595;
										v1571 = v1596;
										v1572 = false;
									}
									var v1598 = false;
									var v1599 = v1520;
									if v1572 {
										v1598 = true;
										v1599 = (v1492.x != 0u);
									}
									v1562 = v1568;
									v1563 = v1569;
									v1564 = v1570;
									v1565 = v1571;
									v1566 = v1598;
									v1567 = v1599;
								}
								var v1600 = v1562;
								var v1601 = v1563;
								var v1602 = v1564;
								var v1603 = v1565;
								var v1604 = v1566;
								if v1567 {
									v1600 = v1515;
									v1601 = v1514;
									v1602 = v1513;
									v1603 = (((v1503 * v1513) + (v1504 * v1514)) + (v1505 * v1515));
									v1604 = false;
								}
								var v1605 = v1600;
								var v1606 = v1601;
								var v1607 = v1602;
								var v1608 = v1603;
								if v1604 {
									let v1609 = sqrt(((v1505 * v1505) + ((v1503 * v1503) + (v1504 * v1504))));
									let v1610 = (v1609 > 1e-12f);
									let v1611 = (1f / v1609);
									v1605 = select(0f, (v1505 * v1611), v1610);
									v1606 = select(1f, (v1504 * v1611), v1610);
									v1607 = select(0f, (v1503 * v1611), v1610);
									v1608 = (v1609 - v1513);
								}
								v1507 = v1605;
								v1508 = v1606;
								v1509 = v1607;
								v1510 = v1608;
								v1511 = false;
							}
							var v1612 = v1507;
							var v1613 = v1508;
							var v1614 = v1509;
							var v1615 = v1510;
							if v1511 {
								let v1616 = drains_[v1457 + 5u];
								let v1617 = bitcast<f32>(v1616.x);
								let v1618 = bitcast<f32>(v1616.y);
								let v1619 = bitcast<f32>(v1616.z);
								let v1620 = bitcast<f32>(v1616.w);
								let v1621 = drains_[v1457 + 6u];
								let v1622 = bitcast<f32>(v1621.x);
								let v1623 = bitcast<f32>(v1621.y);
								let v1624 = bitcast<f32>(v1621.z);
								let v1625 = bitcast<f32>(v1621.w);
								let v1626 = drains_[v1457 + 7u];
								let v1627 = bitcast<f32>(v1626.x);
								let v1628 = drains_[v1457 + 9u];
								let v1629 = bitcast<f32>(v1628.z);
								let v1630 = bitcast<f32>(v1628.w);
								let v1631 = drains_[v1457 + 10u];
								let v1632 = bitcast<f32>(v1631.x);
								let v1633 = drains_[v1457 + 8u];
								let v1634 = drains_[v1457 + 2u];
								let v1635 = select(0f, (bitcast<f32>(v1634.w) + 0f), (bitcast<f32>(v1634.z) > 0f));
								let v1636 = ((v1505 * bitcast<f32>(v1633.w)) + ((v1504 * bitcast<f32>(v1633.x)) + (v1503 * bitcast<f32>(v1626.y))));
								let v1637 = ((v1505 * bitcast<f32>(v1628.x)) + ((v1504 * bitcast<f32>(v1633.y)) + (v1503 * bitcast<f32>(v1626.z))));
								let v1638 = ((v1505 * bitcast<f32>(v1628.y)) + ((v1504 * bitcast<f32>(v1633.z)) + (v1503 * bitcast<f32>(v1626.w))));
								let v1639 = drains_[v1457 + 3u];
								let v1640 = drains_[v1457];
								let v1641 = v1640.x + (v1639.x * u32(min(max((bitcast<f32>(v1639.y) * v1635), 0f), 7f))) * 2u;
								let v1642 = pool_[v1641];
								let v1643 = pool_[v1641 + 1u];
								let v1644 = (v1629 * max(max((bitcast<f32>(v1642.x) - v1636), ((v1636 - bitcast<f32>(v1643.x)) + 0f)), 0f));
								let v1645 = (v1630 * max(max((bitcast<f32>(v1642.y) - v1637), ((v1637 - bitcast<f32>(v1643.y)) + 0f)), 0f));
								let v1646 = (v1632 * max(max((bitcast<f32>(v1642.z) - v1638), ((v1638 - bitcast<f32>(v1643.z)) + 0f)), 0f));
								let v1647 = (!(v1635 == 0f));
								var v1648 = false;
								var v1649 = 0f;
								var v1650 = 0f;
								var v1651 = 0f;
								var v1652 = (v1506 * v1506);
								var v1653 = false;
								var v1654 = (((v1644 * v1644) + (v1645 * v1645)) + (v1646 * v1646));
								var v1655 = (v1643.w | (v1642.w << 3u));
								var v1656 = 3e+38f;
								var v1657 = 0u;
								var v1658 = bool();
								var v1659 = f32();
								var v1660 = f32();
								var v1661 = f32();
								var v1662 = f32();
								var v1663 = bool();
								var v1664 = f32();
								loop {
									let v1665 = v1648;
									let v1666 = v1649;
									let v1667 = v1650;
									let v1668 = v1651;
									let v1669 = v1652;
									let v1670 = v1653;
									let v1671 = v1654;
									let v1672 = v1655;
									let v1673 = v1656;
									let v1674 = v1657;
									let v1675 = (v1671 < v1669);
									let v1676 = (v1672 & 7u);
									var v1677 = v1671;
									var v1678 = v1672;
									var v1679 = v1673;
									var v1680 = v1674;
									var v1681 = v1675;
									var v1682 = v1676;
									if (v1675 & (v1676 == 0u)) {
										var v1683 = v1674;
										var v1684 = v1673;
										var v1685 = v1672;
										var v1686 = f32();
										var v1687 = u32();
										var v1688 = bool();
										var v1689 = u32();
										var v1690 = u32();
										var v1691 = f32();
										loop {
											let v1692 = v1683;
											let v1693 = v1684;
											let v1694 = v1685;
											let v1695 = v1641 + (v1694 >> 3u) * 2u;
											let v1696 = pool_[v1695];
											let v1697 = pool_[v1695 + 1u];
											let v1698 = (v1697.w | (v1696.w << 3u));
											let v1699 = (v1629 * max(max((bitcast<f32>(v1696.x) - v1636), ((v1636 - bitcast<f32>(v1697.x)) + 0f)), 0f));
											let v1700 = (v1630 * max(max((bitcast<f32>(v1696.y) - v1637), ((v1637 - bitcast<f32>(v1697.y)) + 0f)), 0f));
											let v1701 = (v1632 * max(max((bitcast<f32>(v1696.z) - v1638), ((v1638 - bitcast<f32>(v1697.z)) + 0f)), 0f));
											let v1702 = (((v1699 * v1699) + (v1700 * v1700)) + (v1701 * v1701));
											let v1703 = pool_[v1695 + 2u];
											let v1704 = pool_[v1695 + 3u];
											let v1705 = (v1704.w | (v1703.w << 3u));
											let v1706 = (v1629 * max(max((bitcast<f32>(v1703.x) - v1636), ((v1636 - bitcast<f32>(v1704.x)) + 0f)), 0f));
											let v1707 = (v1630 * max(max((bitcast<f32>(v1703.y) - v1637), ((v1637 - bitcast<f32>(v1704.y)) + 0f)), 0f));
											let v1708 = (v1632 * max(max((bitcast<f32>(v1703.z) - v1638), ((v1638 - bitcast<f32>(v1704.z)) + 0f)), 0f));
											let v1709 = (((v1706 * v1706) + (v1707 * v1707)) + (v1708 * v1708));
											let v1710 = (v1702 <= v1709);
											let v1711 = select(v1702, v1709, v1710);
											let v1712 = select(v1705, v1698, v1710);
											let v1713 = select(v1709, v1702, v1710);
											var v1714 = f32();
											var v1715 = true;
											if (!(v1711 < v1669)) {
												v1714 = min(v1711, v1693);
												v1715 = false;
											}
											var v1716 = v1714;
											var v1717 = v1692;
											if v1715 {
												stack[v1692 * 2u] = select(v1698, v1705, v1710);
												stack[v1692 * 2u + 1u] = bitcast<u32>(v1711);
												v1716 = v1693;
												v1717 = (v1692 + 1u);
											}
											let v1718 = (v1713 < v1669);
											let v1719 = (v1712 & 7u);
											if (!(v1718 & (v1719 == 0u))) {
												v1686 = v1716;
												v1687 = v1717;
												v1688 = v1718;
												v1689 = v1719;
												v1690 = v1712;
												v1691 = v1713;
												break;
											}
											else {
												v1683 = v1717;
												v1684 = v1716;
												v1685 = v1712;
												continue;
											}
										}
										v1677 = v1691;
										v1678 = v1690;
										v1679 = v1686;
										v1680 = v1687;
										v1681 = v1688;
										v1682 = v1689;
									}
									var v1720 = f32();
									var v1721 = true;
									if (!v1681) {
										v1720 = min(v1677, v1679);
										v1721 = false;
									}
									var v1722 = v1665;
									var v1723 = v1666;
									var v1724 = v1667;
									var v1725 = v1668;
									var v1726 = v1669;
									var v1727 = v1670;
									var v1728 = v1720;
									if v1721 {
										var v1729 = v1670;
										var v1730 = v1669;
										var v1731 = v1668;
										var v1732 = v1667;
										var v1733 = v1666;
										var v1734 = v1665;
										if (v1682 != 0u) {
											let v1735 = (v1678 >> 3u);
											let v1736 = drains_[v1457];
											var v1737 = 0u;
											var v1738 = v1669;
											var v1739 = v1668;
											var v1740 = v1667;
											var v1741 = v1666;
											var v1742 = v1665;
											var v1743 = bool();
											var v1744 = f32();
											var v1745 = f32();
											var v1746 = f32();
											var v1747 = f32();
											loop {
												let v1748 = v1737;
												let v1749 = v1738;
												let v1750 = v1739;
												let v1751 = v1740;
												let v1752 = v1741;
												let v1753 = v1742;
												let v1754 = ((v1748 + v1735) * 3u);
												let v1755 = v1736.z + v1754;
												let v1756 = pool_[v1755];
												let v1757 = bitcast<f32>(v1756.x);
												let v1758 = bitcast<f32>(v1756.y);
												let v1759 = bitcast<f32>(v1756.z);
												let v1760 = pool_[v1755 + 1u];
												let v1761 = bitcast<f32>(v1760.x);
												let v1762 = bitcast<f32>(v1760.y);
												let v1763 = bitcast<f32>(v1760.z);
												let v1764 = pool_[v1755 + 2u];
												let v1765 = bitcast<f32>(v1764.x);
												let v1766 = bitcast<f32>(v1764.y);
												let v1767 = bitcast<f32>(v1764.z);
												var v1768 = v1757;
												var v1769 = v1758;
												var v1770 = v1759;
												var v1771 = v1761;
												var v1772 = v1762;
												var v1773 = v1763;
												var v1774 = v1765;
												var v1775 = v1766;
												var v1776 = v1767;
												if v1647 {
													let v1777 = drains_[v1457 + 2u];
													let v1778 = v1777.x + v1754;
													let v1779 = pool_[v1778];
													let v1780 = pool_[v1778 + 1u];
													let v1781 = pool_[v1778 + 2u];
													v1768 = (v1757 - (v1635 * bitcast<f32>(v1779.x)));
													v1769 = (v1758 - (v1635 * bitcast<f32>(v1779.y)));
													v1770 = (v1759 - (v1635 * bitcast<f32>(v1779.z)));
													v1771 = (v1761 - (v1635 * bitcast<f32>(v1780.x)));
													v1772 = (v1762 - (v1635 * bitcast<f32>(v1780.y)));
													v1773 = (v1763 - (v1635 * bitcast<f32>(v1780.z)));
													v1774 = (v1765 - (v1635 * bitcast<f32>(v1781.x)));
													v1775 = (v1766 - (v1635 * bitcast<f32>(v1781.y)));
													v1776 = (v1767 - (v1635 * bitcast<f32>(v1781.z)));
												}
												let v1782 = (v1768 - v1636);
												let v1783 = (v1769 - v1637);
												let v1784 = (v1770 - v1638);
												let v1785 = (v1771 - v1636);
												let v1786 = (v1772 - v1637);
												let v1787 = (v1773 - v1638);
												let v1788 = (v1774 - v1636);
												let v1789 = (v1775 - v1637);
												let v1790 = (v1776 - v1638);
												let v1791 = (v1629 * max(max(min(min(v1782, v1785), v1788), (0f - max(max(v1782, v1785), v1788))), 0f));
												let v1792 = (v1630 * max(max(min(min(v1783, v1786), v1789), (0f - max(max(v1783, v1786), v1789))), 0f));
												let v1793 = (v1632 * max(max(min(min(v1784, v1787), v1790), (0f - max(max(v1784, v1787), v1790))), 0f));
												var v1794 = v1753;
												var v1795 = v1752;
												var v1796 = v1751;
												var v1797 = v1750;
												var v1798 = v1749;
												if (!((((v1791 * v1791) + (v1792 * v1792)) + (v1793 * v1793)) >= v1749)) {
													let v1799 = (((v1617 * v1782) + (v1620 * v1783)) + (v1624 * v1784));
													let v1800 = (((v1618 * v1782) + (v1622 * v1783)) + (v1625 * v1784));
													let v1801 = (((v1619 * v1782) + (v1623 * v1783)) + (v1627 * v1784));
													let v1802 = (((v1617 * v1785) + (v1620 * v1786)) + (v1624 * v1787));
													let v1803 = (((v1618 * v1785) + (v1622 * v1786)) + (v1625 * v1787));
													let v1804 = (((v1619 * v1785) + (v1623 * v1786)) + (v1627 * v1787));
													let v1805 = (((v1617 * v1788) + (v1620 * v1789)) + (v1624 * v1790));
													let v1806 = (((v1618 * v1788) + (v1622 * v1789)) + (v1625 * v1790));
													let v1807 = (((v1619 * v1788) + (v1623 * v1789)) + (v1627 * v1790));
													let v1808 = (v1802 - v1799);
													let v1809 = (v1803 - v1800);
													let v1810 = (v1804 - v1801);
													let v1811 = (v1805 - v1802);
													let v1812 = (v1806 - v1803);
													let v1813 = (v1807 - v1804);
													let v1814 = (v1799 - v1805);
													let v1815 = (v1800 - v1806);
													let v1816 = (v1801 - v1807);
													let v1817 = ((v1809 * v1813) - (v1810 * v1812));
													let v1818 = ((v1810 * v1811) - (v1808 * v1813));
													let v1819 = ((v1808 * v1812) - (v1809 * v1811));
													let v1820 = inverseSqrt((((v1819 * v1819) + ((v1817 * v1817) + (v1818 * v1818))) + 1e-30f));
													let v1821 = (v1817 * v1820);
													let v1822 = (v1818 * v1820);
													let v1823 = (v1819 * v1820);
													let v1824 = ((v1801 * v1823) + ((v1799 * v1821) + (v1800 * v1822)));
													let v1825 = (-v1824);
													var v1826 = v1749;
													var v1827 = v1750;
													var v1828 = v1751;
													var v1829 = v1752;
													var v1830 = v1753;
													if (!((v1824 * v1824) >= v1749)) {
														let v1831 = ((((((v1799 * v1809) - (v1800 * v1808)) * v1823) + ((((v1800 * v1810) - (v1801 * v1809)) * v1821) + (((v1801 * v1808) - (v1799 * v1810)) * v1822))) > 0f) & (((((v1802 * v1812) - (v1803 * v1811)) * v1823) + ((((v1803 * v1813) - (v1804 * v1812)) * v1821) + (((v1804 * v1811) - (v1802 * v1813)) * v1822))) > 0f));
														let v1832 = ((((((v1805 * v1815) - (v1806 * v1814)) * v1823) + ((((v1806 * v1816) - (v1807 * v1815)) * v1821) + (((v1807 * v1814) - (v1805 * v1816)) * v1822))) > 0f) & v1831);
														var v1833 = f32();
														var v1834 = f32();
														var v1835 = f32();
														var v1836 = false;
														var v1837 = true;
														if (!v1832) {
															let v1838 = min(max(((-((v1801 * v1810) + ((v1799 * v1808) + (v1800 * v1809)))) / (((v1810 * v1810) + ((v1808 * v1808) + (v1809 * v1809))) + 1e-36f)), 0f), 1f);
															let v1839 = (v1799 + (v1808 * v1838));
															let v1840 = (v1800 + (v1809 * v1838));
															let v1841 = (v1801 + (v1810 * v1838));
															let v1842 = min(max(((-((v1804 * v1813) + ((v1802 * v1811) + (v1803 * v1812)))) / (((v1813 * v1813) + ((v1811 * v1811) + (v1812 * v1812))) + 1e-36f)), 0f), 1f);
															let v1843 = (v1802 + (v1811 * v1842));
															let v1844 = (v1803 + (v1812 * v1842));
															let v1845 = (v1804 + (v1813 * v1842));
															let v1846 = (((v1841 * v1841) + ((v1839 * v1839) + (v1840 * v1840))) < ((v1845 * v1845) + ((v1843 * v1843) + (v1844 * v1844))));
															let v1847 = select(v1843, v1839, v1846);
															let v1848 = select(v1844, v1840, v1846);
															let v1849 = select(v1845, v1841, v1846);
															let v1850 = min(max(((-((v1807 * v1816) + ((v1805 * v1814) + (v1806 * v1815)))) / (((v1816 * v1816) + ((v1814 * v1814) + (v1815 * v1815))) + 1e-36f)), 0f), 1f);
															let v1851 = (v1805 + (v1814 * v1850));
															let v1852 = (v1806 + (v1815 * v1850));
															let v1853 = (v1807 + (v1816 * v1850));
															let v1854 = (((v1849 * v1849) + ((v1847 * v1847) + (v1848 * v1848))) < ((v1853 * v1853) + ((v1851 * v1851) + (v1852 * v1852))));
															let v1855 = select(v1851, v1847, v1854);
															let v1856 = select(v1852, v1848, v1854);
															let v1857 = select(v1853, v1849, v1854);
															v1833 = (-v1857);
															v1834 = (-v1856);
															v1835 = (-v1855);
															v1836 = (((v1857 * v1857) + ((v1855 * v1855) + (v1856 * v1856))) < v1749);
															v1837 = false;
														}
														var v1858 = v1833;
														var v1859 = v1834;
														var v1860 = v1835;
														var v1861 = v1836;
														if v1837 {
															v1858 = (v1823 * v1825);
															v1859 = (v1822 * v1825);
															v1860 = (v1821 * v1825);
															v1861 = true;
														}
														var v1862 = v1749;
														var v1863 = v1750;
														var v1864 = v1751;
														var v1865 = v1752;
														var v1866 = v1753;
														if v1861 {
															let v1867 = (((v1860 * v1860) + (v1859 * v1859)) + (v1858 * v1858));
															let v1868 = (v1867 > 1e-24f);
															v1862 = v1867;
															v1863 = select(v1821, v1860, v1868);
															v1864 = select(v1822, v1859, v1868);
															v1865 = select(v1823, v1858, v1868);
															v1866 = true;
														}
														v1826 = v1862;
														v1827 = v1863;
														v1828 = v1864;
														v1829 = v1865;
														v1830 = v1866;
													}
													v1794 = v1830;
													v1795 = v1829;
													v1796 = v1828;
													v1797 = v1827;
													v1798 = v1826;
												}
												let v1869 = (v1748 + 1u);
												if (v1869 == v1682) {
													v1743 = v1794;
													v1744 = v1795;
													v1745 = v1796;
													v1746 = v1797;
													v1747 = v1798;
													break;
												}
												else {
													v1737 = v1869;
													v1738 = v1798;
													v1739 = v1797;
													v1740 = v1796;
													v1741 = v1795;
													v1742 = v1794;
													continue;
												}
											}
											v1729 = true;
											v1730 = v1747;
											v1731 = v1746;
											v1732 = v1745;
											v1733 = v1744;
											v1734 = v1743;
										}
										v1722 = v1734;
										v1723 = v1733;
										v1724 = v1732;
										v1725 = v1731;
										v1726 = v1730;
										v1727 = v1729;
										v1728 = v1679;
									}
									var v1870 = u32();
									var v1871 = u32();
									var v1872 = f32();
									var v1873 = true;
									if (v1680 != 0u) {
										let v1874 = (v1680 + 4294967295u);
										let v1875 = stack[v1874 * 2u];
										let v1876 = stack[v1874 * 2u + 1u];
										v1870 = v1874;
										v1871 = v1875;
										v1872 = bitcast<f32>(v1876);
										v1873 = false;
									}
									if v1873 {
										v1658 = v1722;
										v1659 = v1723;
										v1660 = v1724;
										v1661 = v1725;
										v1662 = v1726;
										v1663 = v1727;
										v1664 = v1728;
										break;
									}
									else {
										v1648 = v1722;
										v1649 = v1723;
										v1650 = v1724;
										v1651 = v1725;
										v1652 = v1726;
										v1653 = v1727;
										v1654 = v1872;
										v1655 = v1871;
										v1656 = v1728;
										v1657 = v1870;
										continue;
									}
								}
								let v1877 = inverseSqrt((((v1659 * v1659) + ((v1660 * v1660) + (v1661 * v1661))) + 1e-30f));
								v1612 = (v1659 * v1877);
								v1613 = (v1660 * v1877);
								v1614 = (v1661 * v1877);
								v1615 = select(select(max(sqrt(v1664), v1506), v1506, v1663), sqrt(v1662), v1658);
							}
							var v1878 = false;
							var v1879 = 1u;
							var v1880 = v1500;
							var v1881 = v1500;
							if (!(v1615 <= 0f)) {
								let v1882 = (-v1615);
								let v1883 = ((((v1469 * v1614) + (v1474 * v1613)) + (v1478 * v1612)) * v1882);
								let v1884 = ((((v1470 * v1614) + (v1475 * v1613)) + (v1479 * v1612)) * v1882);
								let v1885 = ((((v1472 * v1614) + (v1476 * v1613)) + (v1480 * v1612)) * v1882);
								var v1886 = true;
								if (v1615 < v1434) {
									let v1887 = (v200 + (v1439 * v1500));
									let v1888 = (v201 + (v1440 * v1500));
									let v1889 = (v202 + (v1441 * v1500));
									let v1890 = sqrt(((v1885 * v1885) + ((v1883 * v1883) + (v1884 * v1884))));
									var v1891 = false;
									if v309 {
										let v1892 = max(max((v1442 - v1887), ((v1887 - v1445) + 0f)), 0f);
										let v1893 = max(max((v1443 - v1888), ((v1888 - v1446) + 0f)), 0f);
										let v1894 = max(max((v1444 - v1889), ((v1889 - v1447) + 0f)), 0f);
										let v1895 = (v1890 * v1890);
										var v1896 = false;
										if (!(((v1894 * v1894) + ((v1892 * v1892) + (v1893 * v1893))) >= v1895)) {
											let v1897 = collider_bvh_[v1448];
											let v1898 = collider_bvh_[v1448 + 1u];
											let v1899 = max(max((bitcast<f32>(v1897.x) - v1887), ((v1887 - bitcast<f32>(v1898.x)) + 0f)), 0f);
											let v1900 = max(max((bitcast<f32>(v1897.y) - v1888), ((v1888 - bitcast<f32>(v1898.y)) + 0f)), 0f);
											let v1901 = max(max((bitcast<f32>(v1897.z) - v1889), ((v1889 - bitcast<f32>(v1898.z)) + 0f)), 0f);
											var v1902 = false;
											var v1903 = (((v1899 * v1899) + (v1900 * v1900)) + (v1901 * v1901));
											var v1904 = (v1898.w | (v1897.w << 3u));
											var v1905 = 0u;
											var v1906 = bool();
											loop {
												let v1907 = v1902;
												let v1908 = v1903;
												let v1909 = v1904;
												let v1910 = v1905;
												let v1911 = (v1908 < v1895);
												let v1912 = (v1909 & 7u);
												var v1913 = v1909;
												var v1914 = v1910;
												var v1915 = v1911;
												var v1916 = v1912;
												if (v1911 & (v1912 == 0u)) {
													var v1917 = v1910;
													var v1918 = v1909;
													var v1919 = u32();
													var v1920 = bool();
													var v1921 = u32();
													var v1922 = u32();
													loop {
														let v1923 = v1917;
														let v1924 = v1918;
														let v1925 = v1448 + (v1924 >> 3u) * 2u;
														let v1926 = collider_bvh_[v1925];
														let v1927 = collider_bvh_[v1925 + 1u];
														let v1928 = (v1927.w | (v1926.w << 3u));
														let v1929 = max(max((bitcast<f32>(v1926.x) - v1887), ((v1887 - bitcast<f32>(v1927.x)) + 0f)), 0f);
														let v1930 = max(max((bitcast<f32>(v1926.y) - v1888), ((v1888 - bitcast<f32>(v1927.y)) + 0f)), 0f);
														let v1931 = max(max((bitcast<f32>(v1926.z) - v1889), ((v1889 - bitcast<f32>(v1927.z)) + 0f)), 0f);
														let v1932 = (((v1929 * v1929) + (v1930 * v1930)) + (v1931 * v1931));
														let v1933 = collider_bvh_[v1925 + 2u];
														let v1934 = collider_bvh_[v1925 + 3u];
														let v1935 = (v1934.w | (v1933.w << 3u));
														let v1936 = max(max((bitcast<f32>(v1933.x) - v1887), ((v1887 - bitcast<f32>(v1934.x)) + 0f)), 0f);
														let v1937 = max(max((bitcast<f32>(v1933.y) - v1888), ((v1888 - bitcast<f32>(v1934.y)) + 0f)), 0f);
														let v1938 = max(max((bitcast<f32>(v1933.z) - v1889), ((v1889 - bitcast<f32>(v1934.z)) + 0f)), 0f);
														let v1939 = (((v1936 * v1936) + (v1937 * v1937)) + (v1938 * v1938));
														let v1940 = (v1932 <= v1939);
														let v1941 = select(v1932, v1939, v1940);
														let v1942 = select(v1935, v1928, v1940);
														let v1943 = select(v1939, v1932, v1940);
														var v1944 = v1923;
														if (v1941 < v1895) {
															stack[v1923 * 2u + 64u] = select(v1928, v1935, v1940);
															stack[v1923 * 2u + 65u] = bitcast<u32>(v1941);
															v1944 = (v1923 + 1u);
														}
														let v1945 = (v1943 < v1895);
														let v1946 = (v1942 & 7u);
														if (!(v1945 & (v1946 == 0u))) {
															v1919 = v1944;
															v1920 = v1945;
															v1921 = v1946;
															v1922 = v1942;
															break;
														}
														else {
															v1917 = v1944;
															v1918 = v1942;
															continue;
														}
													}
													v1913 = v1922;
													v1914 = v1919;
													v1915 = v1920;
													v1916 = v1921;
												}
												var v1947 = v1907;
												if (v1915 & (v1916 != 0u)) {
													let v1948 = v1449 + (v1913 >> 3u) * 27u;
													var v1949 = 0u;
													var v1950 = v1907;
													var v1951 = bool();
													loop {
														let v1952 = v1949;
														let v1953 = v1950;
														let v1954 = v1948 + v1952 * 27u;
														let v1955 = colliders_[v1954 + 21u];
														let v1956 = colliders_[v1954 + 22u];
														let v1957 = (v1887 - bitcast<f32>(v1955.w));
														let v1958 = (v1888 - bitcast<f32>(v1956.x));
														let v1959 = (v1889 - bitcast<f32>(v1956.y));
														let v1960 = colliders_[v1954 + 19u];
														let v1961 = bitcast<f32>(v1960.z);
														let v1962 = bitcast<f32>(v1960.w);
														let v1963 = colliders_[v1954 + 20u];
														let v1964 = bitcast<f32>(v1963.x);
														let v1965 = (((v1957 * v1961) + (v1958 * v1962)) + (v1959 * v1964));
														let v1966 = bitcast<f32>(v1963.y);
														let v1967 = bitcast<f32>(v1963.z);
														let v1968 = bitcast<f32>(v1963.w);
														let v1969 = (((v1957 * v1966) + (v1958 * v1967)) + (v1959 * v1968));
														let v1970 = bitcast<f32>(v1955.x);
														let v1971 = bitcast<f32>(v1955.y);
														let v1972 = bitcast<f32>(v1955.z);
														let v1973 = (((v1957 * v1970) + (v1958 * v1971)) + (v1959 * v1972));
														let v1974 = colliders_[v1954 + 4u];
														var v1975 = f32();
														var v1976 = f32();
														var v1977 = f32();
														var v1978 = f32();
														var v1979 = true;
														if (v1974.x != 5u) {
															let v1980 = colliders_[v1954 + 4u];
															let v1981 = bitcast<f32>(v1980.y);
															let v1982 = bitcast<f32>(v1980.z);
															let v1983 = bitcast<f32>(v1980.w);
															var v1984 = f32();
															var v1985 = f32();
															var v1986 = f32();
															var v1987 = f32();
															var v1988 = false;
															var v1989 = true;
															if (i32(v1974.x) >= i32(2u)) {
																var v1990 = f32();
																var v1991 = f32();
																var v1992 = f32();
																var v1993 = f32();
																var v1994 = false;
																var v1995 = true;
																if (i32(v1974.x) >= i32(3u)) {
																	var v1996 = f32();
																	var v1997 = f32();
																	var v1998 = f32();
																	var v1999 = f32();
																	var v2000 = true;
																	if (v1974.x == 3u) {
																		let v2001 = (v1969 - min(max(v1969, (v1981 - v1982)), (v1982 - v1981)));
																		let v2002 = sqrt(((v1973 * v1973) + ((v1965 * v1965) + (v2001 * v2001))));
																		let v2003 = (v2002 > 1e-12f);
																		let v2004 = (1f / v2002);
																		v1996 = select(0f, (v1973 * v2004), v2003);
																		v1997 = select(1f, (v2001 * v2004), v2003);
																		v1998 = select(0f, (v1965 * v2004), v2003);
																		v1999 = (v2002 - v1981);
																		v2000 = false;
																	}
																	v1990 = v1996;
																	v1991 = v1997;
																	v1992 = v1998;
																	v1993 = v1999;
																	v1994 = v2000;
																	v1995 = false;
																}
																var v2005 = v1990;
																var v2006 = v1991;
																var v2007 = v1992;
																var v2008 = v1993;
																if v1995 {
																	let v2009 = sqrt(((v1965 * v1965) + (v1973 * v1973)));
																	var v2010 = 1f;
																	var v2011 = 0f;
																	if (v2009 > 1e-12f) {
																		v2010 = (v1965 / v2009);
																		v2011 = (v1973 / v2009);
																	}
																	let v2012 = select(1f, (-1f), (v1969 < 0f));
																	let v2013 = (abs(v2009) - v1981);
																	let v2014 = (abs(v1969) - v1982);
																	let v2015 = max(v2013, 0f);
																	let v2016 = max(v2014, 0f);
																	let v2017 = sqrt(((v2015 * v2015) + (v2016 * v2016)));
																	var v2018 = f32();
																	var v2019 = f32();
																	var v2020 = f32();
																	var v2021 = true;
																	if (!(v2017 > 1e-12f)) {
																		var v2022 = v2012;
																		var v2023 = 0f;
																		var v2024 = v2014;
																		if ((!(v2014 >= v2013)) | (!(v2014 >= (-1e+30f)))) {
																			let v2025 = (!(v2013 >= (-1e+30f)));
																			v2022 = 0f;
																			v2023 = select(1f, 0f, v2025);
																			v2024 = select(v2013, (-1e+30f), v2025);
																		}
																		v2018 = v2022;
																		v2019 = v2023;
																		v2020 = v2024;
																		v2021 = false;
																	}
																	var v2026 = v2020;
																	var v2027 = v2019;
																	var v2028 = v2018;
																	if v2021 {
																		let v2029 = (1f / v2017);
																		v2026 = v2017;
																		v2027 = (v2015 * v2029);
																		v2028 = ((v2012 * v2016) * v2029);
																	}
																	v2005 = ((v2011 * v2027) + 0f);
																	v2006 = ((v2027 * 0f) + v2028);
																	v2007 = ((v2010 * v2027) + 0f);
																	v2008 = v2026;
																}
																v1984 = v2005;
																v1985 = v2006;
																v1986 = v2007;
																v1987 = v2008;
																v1988 = v1994;
																v1989 = false;
															}
															var v2030 = v1984;
															var v2031 = v1985;
															var v2032 = v1986;
															var v2033 = v1987;
															var v2034 = false;
															var v2035 = v1988;
															if v1989 {
																var v2036 = f32();
																var v2037 = f32();
																var v2038 = f32();
																var v2039 = f32();
																var v2040 = true;
																if (i32(v1974.x) >= i32(1u)) {
																	let v2041 = select(1f, (-1f), (v1965 < 0f));
																	let v2042 = select(1f, (-1f), (v1969 < 0f));
																	let v2043 = select(1f, (-1f), (v1973 < 0f));
																	let v2044 = (abs(v1965) - v1981);
																	let v2045 = (abs(v1969) - v1982);
																	let v2046 = (abs(v1973) - v1983);
																	let v2047 = max(v2044, 0f);
																	let v2048 = max(v2045, 0f);
																	let v2049 = max(v2046, 0f);
																	let v2050 = sqrt((((v2047 * v2047) + (v2048 * v2048)) + (v2049 * v2049)));
																	var v2051 = f32();
																	var v2052 = f32();
																	var v2053 = f32();
																	var v2054 = f32();
																	var v2055 = true;
																	if (!(v2050 > 1e-12f)) {
																		var v2056 = 0f;
																		var v2057 = v2042;
																		var v2058 = 0f;
																		var v2059 = v2045;
																		if select((!(v2045 >= v2046)), true, (!(v2045 >= v2044))) {
																			let v2060 = (!(v2044 >= v2046));
																			v2056 = select(0f, v2043, v2060);
																			v2057 = 0f;
																			v2058 = select(v2041, 0f, v2060);
																			v2059 = select(v2044, v2046, v2060);
																		}
																		v2051 = v2056;
																		v2052 = v2057;
																		v2053 = v2058;
																		v2054 = v2059;
																		v2055 = false;
																	}
																	var v2061 = v2051;
																	var v2062 = v2052;
																	var v2063 = v2053;
																	var v2064 = v2054;
																	if v2055 {
																		let v2065 = (1f / v2050);
																		v2061 = ((v2043 * v2049) * v2065);
																		v2062 = ((v2042 * v2048) * v2065);
																		v2063 = ((v2041 * v2047) * v2065);
																		v2064 = v2050;
																	}
																	v2036 = v2061;
																	v2037 = v2062;
																	v2038 = v2063;
																	v2039 = v2064;
																	v2040 = false;
																}
																var v2066 = false;
																var v2067 = v1988;
																if v2040 {
																	v2066 = true;
																	v2067 = (v1974.x != 0u);
																}
																v2030 = v2036;
																v2031 = v2037;
																v2032 = v2038;
																v2033 = v2039;
																v2034 = v2066;
																v2035 = v2067;
															}
															var v2068 = v2030;
															var v2069 = v2031;
															var v2070 = v2032;
															var v2071 = v2033;
															var v2072 = v2034;
															if v2035 {
																v2068 = v1983;
																v2069 = v1982;
																v2070 = v1981;
																v2071 = (((v1965 * v1981) + (v1969 * v1982)) + (v1973 * v1983));
																v2072 = false;
															}
															var v2073 = v2068;
															var v2074 = v2069;
															var v2075 = v2070;
															var v2076 = v2071;
															if v2072 {
																let v2077 = sqrt((((v1965 * v1965) + (v1969 * v1969)) + (v1973 * v1973)));
																let v2078 = (v2077 > 1e-12f);
																let v2079 = (1f / v2077);
																v2073 = select(0f, (v1973 * v2079), v2078);
																v2074 = select(1f, (v1969 * v2079), v2078);
																v2075 = select(0f, (v1965 * v2079), v2078);
																v2076 = (v2077 - v1981);
															}
															v1975 = v2073;
															v1976 = v2074;
															v1977 = v2075;
															v1978 = v2076;
															v1979 = false;
														}
														var v2080 = v1975;
														var v2081 = v1976;
														var v2082 = v1977;
														var v2083 = v1978;
														if v1979 {
															let v2084 = colliders_[v1954 + 5u];
															let v2085 = bitcast<f32>(v2084.x);
															let v2086 = bitcast<f32>(v2084.y);
															let v2087 = bitcast<f32>(v2084.z);
															let v2088 = bitcast<f32>(v2084.w);
															let v2089 = colliders_[v1954 + 6u];
															let v2090 = bitcast<f32>(v2089.x);
															let v2091 = bitcast<f32>(v2089.y);
															let v2092 = bitcast<f32>(v2089.z);
															let v2093 = bitcast<f32>(v2089.w);
															let v2094 = colliders_[v1954 + 7u];
															let v2095 = bitcast<f32>(v2094.x);
															let v2096 = colliders_[v1954 + 9u];
															let v2097 = bitcast<f32>(v2096.z);
															let v2098 = bitcast<f32>(v2096.w);
															let v2099 = colliders_[v1954 + 10u];
															let v2100 = bitcast<f32>(v2099.x);
															let v2101 = colliders_[v1954 + 8u];
															let v2102 = colliders_[v1954 + 2u];
															let v2103 = select(0f, (bitcast<f32>(v2102.w) + 0f), (bitcast<f32>(v2102.z) > 0f));
															let v2104 = ((v1973 * bitcast<f32>(v2101.w)) + ((v1969 * bitcast<f32>(v2101.x)) + (v1965 * bitcast<f32>(v2094.y))));
															let v2105 = ((v1973 * bitcast<f32>(v2096.x)) + ((v1969 * bitcast<f32>(v2101.y)) + (v1965 * bitcast<f32>(v2094.z))));
															let v2106 = ((v1973 * bitcast<f32>(v2096.y)) + ((v1969 * bitcast<f32>(v2101.z)) + (v1965 * bitcast<f32>(v2094.w))));
															let v2107 = colliders_[v1954 + 3u];
															let v2108 = colliders_[v1954];
															let v2109 = v2108.x + (v2107.x * u32(min(max((bitcast<f32>(v2107.y) * v2103), 0f), 7f))) * 2u;
															let v2110 = pool_[v2109];
															let v2111 = pool_[v2109 + 1u];
															let v2112 = (v2097 * max(max((bitcast<f32>(v2110.x) - v2104), ((v2104 - bitcast<f32>(v2111.x)) + 0f)), 0f));
															let v2113 = (v2098 * max(max((bitcast<f32>(v2110.y) - v2105), ((v2105 - bitcast<f32>(v2111.y)) + 0f)), 0f));
															let v2114 = (v2100 * max(max((bitcast<f32>(v2110.z) - v2106), ((v2106 - bitcast<f32>(v2111.z)) + 0f)), 0f));
															let v2115 = (!(v2103 == 0f));
															var v2116 = false;
															var v2117 = 0f;
															var v2118 = 0f;
															var v2119 = 0f;
															var v2120 = v1895;
															var v2121 = false;
															var v2122 = (((v2112 * v2112) + (v2113 * v2113)) + (v2114 * v2114));
															var v2123 = (v2111.w | (v2110.w << 3u));
															var v2124 = 3e+38f;
															var v2125 = 0u;
															var v2126 = bool();
															var v2127 = f32();
															var v2128 = f32();
															var v2129 = f32();
															var v2130 = f32();
															var v2131 = bool();
															var v2132 = f32();
															loop {
																let v2133 = v2116;
																let v2134 = v2117;
																let v2135 = v2118;
																let v2136 = v2119;
																let v2137 = v2120;
																let v2138 = v2121;
																let v2139 = v2122;
																let v2140 = v2123;
																let v2141 = v2124;
																let v2142 = v2125;
																let v2143 = (v2139 < v2137);
																let v2144 = (v2140 & 7u);
																var v2145 = v2139;
																var v2146 = v2140;
																var v2147 = v2141;
																var v2148 = v2142;
																var v2149 = v2143;
																var v2150 = v2144;
																if (v2143 & (v2144 == 0u)) {
																	var v2151 = v2142;
																	var v2152 = v2141;
																	var v2153 = v2140;
																	var v2154 = f32();
																	var v2155 = u32();
																	var v2156 = bool();
																	var v2157 = u32();
																	var v2158 = u32();
																	var v2159 = f32();
																	loop {
																		let v2160 = v2151;
																		let v2161 = v2152;
																		let v2162 = v2153;
																		let v2163 = v2109 + (v2162 >> 3u) * 2u;
																		let v2164 = pool_[v2163];
																		let v2165 = pool_[v2163 + 1u];
																		let v2166 = (v2165.w | (v2164.w << 3u));
																		let v2167 = (v2097 * max(max((bitcast<f32>(v2164.x) - v2104), ((v2104 - bitcast<f32>(v2165.x)) + 0f)), 0f));
																		let v2168 = (v2098 * max(max((bitcast<f32>(v2164.y) - v2105), ((v2105 - bitcast<f32>(v2165.y)) + 0f)), 0f));
																		let v2169 = (v2100 * max(max((bitcast<f32>(v2164.z) - v2106), ((v2106 - bitcast<f32>(v2165.z)) + 0f)), 0f));
																		let v2170 = (((v2167 * v2167) + (v2168 * v2168)) + (v2169 * v2169));
																		let v2171 = pool_[v2163 + 2u];
																		let v2172 = pool_[v2163 + 3u];
																		let v2173 = (v2172.w | (v2171.w << 3u));
																		let v2174 = (v2097 * max(max((bitcast<f32>(v2171.x) - v2104), ((v2104 - bitcast<f32>(v2172.x)) + 0f)), 0f));
																		let v2175 = (v2098 * max(max((bitcast<f32>(v2171.y) - v2105), ((v2105 - bitcast<f32>(v2172.y)) + 0f)), 0f));
																		let v2176 = (v2100 * max(max((bitcast<f32>(v2171.z) - v2106), ((v2106 - bitcast<f32>(v2172.z)) + 0f)), 0f));
																		let v2177 = (((v2174 * v2174) + (v2175 * v2175)) + (v2176 * v2176));
																		let v2178 = (v2170 <= v2177);
																		let v2179 = select(v2170, v2177, v2178);
																		let v2180 = select(v2173, v2166, v2178);
																		let v2181 = select(v2177, v2170, v2178);
																		var v2182 = f32();
																		var v2183 = true;
																		if (!(v2179 < v2137)) {
																			v2182 = min(v2179, v2161);
																			v2183 = false;
																		}
																		var v2184 = v2182;
																		var v2185 = v2160;
																		if v2183 {
																			stack[v2160 * 2u] = select(v2166, v2173, v2178);
																			stack[v2160 * 2u + 1u] = bitcast<u32>(v2179);
																			v2184 = v2161;
																			v2185 = (v2160 + 1u);
																		}
																		let v2186 = (v2181 < v2137);
																		let v2187 = (v2180 & 7u);
																		if (!(v2186 & (v2187 == 0u))) {
																			v2154 = v2184;
																			v2155 = v2185;
																			v2156 = v2186;
																			v2157 = v2187;
																			v2158 = v2180;
																			v2159 = v2181;
																			break;
																		}
																		else {
																			v2151 = v2185;
																			v2152 = v2184;
																			v2153 = v2180;
																			continue;
																		}
																	}
																	v2145 = v2159;
																	v2146 = v2158;
																	v2147 = v2154;
																	v2148 = v2155;
																	v2149 = v2156;
																	v2150 = v2157;
																}
																var v2188 = f32();
																var v2189 = true;
																if (!v2149) {
																	v2188 = min(v2145, v2147);
																	v2189 = false;
																}
																var v2190 = v2133;
																var v2191 = v2134;
																var v2192 = v2135;
																var v2193 = v2136;
																var v2194 = v2137;
																var v2195 = v2138;
																var v2196 = v2188;
																if v2189 {
																	var v2197 = v2138;
																	var v2198 = v2137;
																	var v2199 = v2136;
																	var v2200 = v2135;
																	var v2201 = v2134;
																	var v2202 = v2133;
																	if (v2150 != 0u) {
																		let v2203 = (v2146 >> 3u);
																		let v2204 = colliders_[v1954];
																		var v2205 = 0u;
																		var v2206 = v2137;
																		var v2207 = v2136;
																		var v2208 = v2135;
																		var v2209 = v2134;
																		var v2210 = v2133;
																		var v2211 = bool();
																		var v2212 = f32();
																		var v2213 = f32();
																		var v2214 = f32();
																		var v2215 = f32();
																		loop {
																			let v2216 = v2205;
																			let v2217 = v2206;
																			let v2218 = v2207;
																			let v2219 = v2208;
																			let v2220 = v2209;
																			let v2221 = v2210;
																			let v2222 = ((v2216 + v2203) * 3u);
																			let v2223 = v2204.z + v2222;
																			let v2224 = pool_[v2223];
																			let v2225 = bitcast<f32>(v2224.x);
																			let v2226 = bitcast<f32>(v2224.y);
																			let v2227 = bitcast<f32>(v2224.z);
																			let v2228 = pool_[v2223 + 1u];
																			let v2229 = bitcast<f32>(v2228.x);
																			let v2230 = bitcast<f32>(v2228.y);
																			let v2231 = bitcast<f32>(v2228.z);
																			let v2232 = pool_[v2223 + 2u];
																			let v2233 = bitcast<f32>(v2232.x);
																			let v2234 = bitcast<f32>(v2232.y);
																			let v2235 = bitcast<f32>(v2232.z);
																			var v2236 = v2225;
																			var v2237 = v2226;
																			var v2238 = v2227;
																			var v2239 = v2229;
																			var v2240 = v2230;
																			var v2241 = v2231;
																			var v2242 = v2233;
																			var v2243 = v2234;
																			var v2244 = v2235;
																			if v2115 {
																				let v2245 = colliders_[v1954 + 2u];
																				let v2246 = v2245.x + v2222;
																				let v2247 = pool_[v2246];
																				let v2248 = pool_[v2246 + 1u];
																				let v2249 = pool_[v2246 + 2u];
																				v2236 = (v2225 - (v2103 * bitcast<f32>(v2247.x)));
																				v2237 = (v2226 - (v2103 * bitcast<f32>(v2247.y)));
																				v2238 = (v2227 - (v2103 * bitcast<f32>(v2247.z)));
																				v2239 = (v2229 - (v2103 * bitcast<f32>(v2248.x)));
																				v2240 = (v2230 - (v2103 * bitcast<f32>(v2248.y)));
																				v2241 = (v2231 - (v2103 * bitcast<f32>(v2248.z)));
																				v2242 = (v2233 - (v2103 * bitcast<f32>(v2249.x)));
																				v2243 = (v2234 - (v2103 * bitcast<f32>(v2249.y)));
																				v2244 = (v2235 - (v2103 * bitcast<f32>(v2249.z)));
																			}
																			let v2250 = (v2236 - v2104);
																			let v2251 = (v2237 - v2105);
																			let v2252 = (v2238 - v2106);
																			let v2253 = (v2239 - v2104);
																			let v2254 = (v2240 - v2105);
																			let v2255 = (v2241 - v2106);
																			let v2256 = (v2242 - v2104);
																			let v2257 = (v2243 - v2105);
																			let v2258 = (v2244 - v2106);
																			let v2259 = (v2097 * max(max(min(min(v2250, v2253), v2256), (0f - max(max(v2250, v2253), v2256))), 0f));
																			let v2260 = (v2098 * max(max(min(min(v2251, v2254), v2257), (0f - max(max(v2251, v2254), v2257))), 0f));
																			let v2261 = (v2100 * max(max(min(min(v2252, v2255), v2258), (0f - max(max(v2252, v2255), v2258))), 0f));
																			var v2262 = v2221;
																			var v2263 = v2220;
																			var v2264 = v2219;
																			var v2265 = v2218;
																			var v2266 = v2217;
																			if (!((((v2259 * v2259) + (v2260 * v2260)) + (v2261 * v2261)) >= v2217)) {
																				let v2267 = (((v2085 * v2250) + (v2088 * v2251)) + (v2092 * v2252));
																				let v2268 = (((v2086 * v2250) + (v2090 * v2251)) + (v2093 * v2252));
																				let v2269 = (((v2087 * v2250) + (v2091 * v2251)) + (v2095 * v2252));
																				let v2270 = (((v2085 * v2253) + (v2088 * v2254)) + (v2092 * v2255));
																				let v2271 = (((v2086 * v2253) + (v2090 * v2254)) + (v2093 * v2255));
																				let v2272 = (((v2087 * v2253) + (v2091 * v2254)) + (v2095 * v2255));
																				let v2273 = (((v2085 * v2256) + (v2088 * v2257)) + (v2092 * v2258));
																				let v2274 = (((v2086 * v2256) + (v2090 * v2257)) + (v2093 * v2258));
																				let v2275 = (((v2087 * v2256) + (v2091 * v2257)) + (v2095 * v2258));
																				let v2276 = (v2270 - v2267);
																				let v2277 = (v2271 - v2268);
																				let v2278 = (v2272 - v2269);
																				let v2279 = (v2273 - v2270);
																				let v2280 = (v2274 - v2271);
																				let v2281 = (v2275 - v2272);
																				let v2282 = (v2267 - v2273);
																				let v2283 = (v2268 - v2274);
																				let v2284 = (v2269 - v2275);
																				let v2285 = ((v2277 * v2281) - (v2278 * v2280));
																				let v2286 = ((v2278 * v2279) - (v2276 * v2281));
																				let v2287 = ((v2276 * v2280) - (v2277 * v2279));
																				let v2288 = inverseSqrt((((v2287 * v2287) + ((v2285 * v2285) + (v2286 * v2286))) + 1e-30f));
																				let v2289 = (v2285 * v2288);
																				let v2290 = (v2286 * v2288);
																				let v2291 = (v2287 * v2288);
																				let v2292 = ((v2269 * v2291) + ((v2267 * v2289) + (v2268 * v2290)));
																				let v2293 = (-v2292);
																				var v2294 = v2217;
																				var v2295 = v2218;
																				var v2296 = v2219;
																				var v2297 = v2220;
																				var v2298 = v2221;
																				if (!((v2292 * v2292) >= v2217)) {
																					let v2299 = ((((((v2267 * v2277) - (v2268 * v2276)) * v2291) + ((((v2268 * v2278) - (v2269 * v2277)) * v2289) + (((v2269 * v2276) - (v2267 * v2278)) * v2290))) > 0f) & (((((v2270 * v2280) - (v2271 * v2279)) * v2291) + ((((v2271 * v2281) - (v2272 * v2280)) * v2289) + (((v2272 * v2279) - (v2270 * v2281)) * v2290))) > 0f));
																					let v2300 = ((((((v2273 * v2283) - (v2274 * v2282)) * v2291) + ((((v2274 * v2284) - (v2275 * v2283)) * v2289) + (((v2275 * v2282) - (v2273 * v2284)) * v2290))) > 0f) & v2299);
																					var v2301 = f32();
																					var v2302 = f32();
																					var v2303 = f32();
																					var v2304 = false;
																					var v2305 = true;
																					if (!v2300) {
																						let v2306 = min(max(((-((v2269 * v2278) + ((v2267 * v2276) + (v2268 * v2277)))) / (((v2278 * v2278) + ((v2276 * v2276) + (v2277 * v2277))) + 1e-36f)), 0f), 1f);
																						let v2307 = (v2267 + (v2276 * v2306));
																						let v2308 = (v2268 + (v2277 * v2306));
																						let v2309 = (v2269 + (v2278 * v2306));
																						let v2310 = min(max(((-((v2272 * v2281) + ((v2270 * v2279) + (v2271 * v2280)))) / (((v2281 * v2281) + ((v2279 * v2279) + (v2280 * v2280))) + 1e-36f)), 0f), 1f);
																						let v2311 = (v2270 + (v2279 * v2310));
																						let v2312 = (v2271 + (v2280 * v2310));
																						let v2313 = (v2272 + (v2281 * v2310));
																						let v2314 = (((v2309 * v2309) + ((v2307 * v2307) + (v2308 * v2308))) < ((v2313 * v2313) + ((v2311 * v2311) + (v2312 * v2312))));
																						let v2315 = select(v2311, v2307, v2314);
																						let v2316 = select(v2312, v2308, v2314);
																						let v2317 = select(v2313, v2309, v2314);
																						let v2318 = min(max(((-((v2275 * v2284) + ((v2273 * v2282) + (v2274 * v2283)))) / (((v2284 * v2284) + ((v2282 * v2282) + (v2283 * v2283))) + 1e-36f)), 0f), 1f);
																						let v2319 = (v2273 + (v2282 * v2318));
																						let v2320 = (v2274 + (v2283 * v2318));
																						let v2321 = (v2275 + (v2284 * v2318));
																						let v2322 = (((v2317 * v2317) + ((v2315 * v2315) + (v2316 * v2316))) < ((v2321 * v2321) + ((v2319 * v2319) + (v2320 * v2320))));
																						let v2323 = select(v2319, v2315, v2322);
																						let v2324 = select(v2320, v2316, v2322);
																						let v2325 = select(v2321, v2317, v2322);
																						v2301 = (-v2325);
																						v2302 = (-v2324);
																						v2303 = (-v2323);
																						v2304 = (((v2325 * v2325) + ((v2323 * v2323) + (v2324 * v2324))) < v2217);
																						v2305 = false;
																					}
																					var v2326 = v2301;
																					var v2327 = v2302;
																					var v2328 = v2303;
																					var v2329 = v2304;
																					if v2305 {
																						v2326 = (v2291 * v2293);
																						v2327 = (v2290 * v2293);
																						v2328 = (v2289 * v2293);
																						v2329 = true;
																					}
																					var v2330 = v2217;
																					var v2331 = v2218;
																					var v2332 = v2219;
																					var v2333 = v2220;
																					var v2334 = v2221;
																					if v2329 {
																						let v2335 = (((v2328 * v2328) + (v2327 * v2327)) + (v2326 * v2326));
																						let v2336 = (v2335 > 1e-24f);
																						v2330 = v2335;
																						v2331 = select(v2289, v2328, v2336);
																						v2332 = select(v2290, v2327, v2336);
																						v2333 = select(v2291, v2326, v2336);
																						v2334 = true;
																					}
																					v2294 = v2330;
																					v2295 = v2331;
																					v2296 = v2332;
																					v2297 = v2333;
																					v2298 = v2334;
																				}
																				v2262 = v2298;
																				v2263 = v2297;
																				v2264 = v2296;
																				v2265 = v2295;
																				v2266 = v2294;
																			}
																			let v2337 = (v2216 + 1u);
																			if (v2337 == v2150) {
																				v2211 = v2262;
																				v2212 = v2263;
																				v2213 = v2264;
																				v2214 = v2265;
																				v2215 = v2266;
																				break;
																			}
																			else {
																				v2205 = v2337;
																				v2206 = v2266;
																				v2207 = v2265;
																				v2208 = v2264;
																				v2209 = v2263;
																				v2210 = v2262;
																				continue;
																			}
																		}
																		v2197 = true;
																		v2198 = v2215;
																		v2199 = v2214;
																		v2200 = v2213;
																		v2201 = v2212;
																		v2202 = v2211;
																	}
																	v2190 = v2202;
																	v2191 = v2201;
																	v2192 = v2200;
																	v2193 = v2199;
																	v2194 = v2198;
																	v2195 = v2197;
																	v2196 = v2147;
																}
																var v2338 = u32();
																var v2339 = u32();
																var v2340 = f32();
																var v2341 = true;
																if (v2148 != 0u) {
																	let v2342 = (v2148 + 4294967295u);
																	let v2343 = stack[v2342 * 2u];
																	let v2344 = stack[v2342 * 2u + 1u];
																	v2338 = v2342;
																	v2339 = v2343;
																	v2340 = bitcast<f32>(v2344);
																	v2341 = false;
																}
																if v2341 {
																	v2126 = v2190;
																	v2127 = v2191;
																	v2128 = v2192;
																	v2129 = v2193;
																	v2130 = v2194;
																	v2131 = v2195;
																	v2132 = v2196;
																	break;
																}
																else {
																	v2116 = v2190;
																	v2117 = v2191;
																	v2118 = v2192;
																	v2119 = v2193;
																	v2120 = v2194;
																	v2121 = v2195;
																	v2122 = v2340;
																	v2123 = v2339;
																	v2124 = v2196;
																	v2125 = v2338;
																	continue;
																}
															}
															let v2345 = inverseSqrt((((v2127 * v2127) + ((v2128 * v2128) + (v2129 * v2129))) + 1e-30f));
															v2080 = (v2127 * v2345);
															v2081 = (v2128 * v2345);
															v2082 = (v2129 * v2345);
															v2083 = select(select(max(sqrt(v2132), v1890), v1890, v2131), sqrt(v2130), v2126);
														}
														var v2346 = v1953;
														if (!(v2083 >= v1890)) {
															let v2347 = ((v1885 * (((v1964 * v2082) + (v1968 * v2081)) + (v1972 * v2080))) + ((v1883 * (((v1961 * v2082) + (v1966 * v2081)) + (v1970 * v2080))) + (v1884 * (((v1962 * v2082) + (v1967 * v2081)) + (v1971 * v2080)))));
															v2346 = (v1953 | ((v2083 + v2347) < v1450));
														}
														let v2348 = (v1952 + 1u);
														if (v2348 == v1916) {
															v1951 = v2346;
															break;
														}
														else {
															v1949 = v2348;
															v1950 = v2346;
															continue;
														}
													}
													v1947 = v1951;
												}
												var v2349 = u32();
												var v2350 = u32();
												var v2351 = f32();
												var v2352 = true;
												if (v1914 != 0u) {
													let v2353 = (v1914 + 4294967295u);
													let v2354 = stack[v2353 * 2u + 64u];
													let v2355 = stack[v2353 * 2u + 65u];
													v2349 = v2353;
													v2350 = v2354;
													v2351 = bitcast<f32>(v2355);
													v2352 = false;
												}
												if v2352 {
													v1906 = v1947;
													break;
												}
												else {
													v1902 = v1947;
													v1903 = v2351;
													v1904 = v2350;
													v1905 = v2349;
													continue;
												}
											}
											v1896 = v1906;
										}
										v1891 = v1896;
									}
									v1886 = v1891;
								}
								var v2356 = v1500;
								var v2357 = v1500;
								var v2358 = 1u;
								var v2359 = false;
								if v1886 {
									var v2360 = v1500;
									var v2361 = 2u;
									var v2362 = false;
									if (!select((v1500 == 1f), true, ((v1615 - v1434) > v1502))) {
										v2360 = min((v1500 + (max((v1615 - v1451), v1451) / v1491)), 1f);
										v2361 = 0u;
										v2362 = true;
									}
									v2356 = v1499;
									v2357 = v2360;
									v2358 = v2361;
									v2359 = v2362;
								}
								v1878 = v2359;
								v1879 = v2358;
								v1880 = v2357;
								v1881 = v2356;
							}
							var v2363 = u32();
							var v2364 = v1879;
							var v2365 = true;
							if v1878 {
								let v2366 = (v1501 + 1u);
								v2363 = v2366;
								v2364 = 2u;
								v2365 = (v2366 == 48u);
							}
							if v2365 {
								v1497 = v2364;
								v1498 = v1881;
								break;
							}
							else {
								v1494 = v1881;
								v1495 = v1880;
								v1496 = v2363;
								continue;
							}
						}
						var v2367 = v1498;
						if (v1497 == 2u) {
							var v2368 = bool();
							var v2369 = true;
							if v1493 {
								let v2370 = drains_[v1457 + 4u];
								let v2371 = bitcast<f32>(v2370.y);
								let v2372 = bitcast<f32>(v2370.z);
								let v2373 = bitcast<f32>(v2370.w);
								var v2374 = f32();
								var v2375 = false;
								var v2376 = true;
								if (i32(v1492.x) >= i32(2u)) {
									var v2377 = f32();
									var v2378 = false;
									var v2379 = true;
									if (i32(v1492.x) >= i32(3u)) {
										var v2380 = f32();
										var v2381 = true;
										if (v1492.x == 3u) {
											let v2382 = (v1486 - min(max(v1486, (v2371 - v2372)), (v2372 - v2371)));
											v2380 = (sqrt(((v1487 * v1487) + ((v1485 * v1485) + (v2382 * v2382)))) - v2371);
											v2381 = false;
										}
										v2377 = v2380;
										v2378 = v2381;
										v2379 = false;
									}
									var v2383 = v2377;
									if v2379 {
										let v2384 = (abs(sqrt(((v1485 * v1485) + (v1487 * v1487)))) - v2371);
										let v2385 = (abs(v1486) - v2372);
										let v2386 = max(v2384, 0f);
										let v2387 = max(v2385, 0f);
										let v2388 = sqrt(((v2386 * v2386) + (v2387 * v2387)));
										var v2389 = v2388;
										if (!(v2388 > 1e-12f)) {
											v2389 = select(v2385, select((-1e+30f), v2384, (v2384 >= (-1e+30f))), ((!(v2385 >= v2384)) | (!(v2385 >= (-1e+30f)))));
										}
										v2383 = v2389;
									}
									v2374 = v2383;
									v2375 = v2378;
									v2376 = false;
								}
								var v2390 = v2374;
								var v2391 = false;
								var v2392 = v2375;
								if v2376 {
									var v2393 = f32();
									var v2394 = true;
									if (i32(v1492.x) >= i32(1u)) {
										let v2395 = (abs(v1485) - v2371);
										let v2396 = (abs(v1486) - v2372);
										let v2397 = (abs(v1487) - v2373);
										let v2398 = max(v2395, 0f);
										let v2399 = max(v2396, 0f);
										let v2400 = max(v2397, 0f);
										let v2401 = sqrt((((v2398 * v2398) + (v2399 * v2399)) + (v2400 * v2400)));
										var v2402 = v2401;
										if (!(v2401 > 1e-12f)) {
											v2402 = select(v2396, select(v2397, v2395, (v2395 >= v2397)), select((!(v2396 >= v2397)), true, (!(v2396 >= v2395))));
										}
										v2393 = v2402;
										v2394 = false;
									}
									var v2403 = false;
									var v2404 = v2375;
									if v2394 {
										v2403 = true;
										v2404 = (v1492.x != 0u);
									}
									v2390 = v2393;
									v2391 = v2403;
									v2392 = v2404;
								}
								var v2405 = v2390;
								var v2406 = v2391;
								if v2392 {
									v2405 = (((v1485 * v2371) + (v1486 * v2372)) + (v1487 * v2373));
									v2406 = false;
								}
								var v2407 = v2405;
								if v2406 {
									v2407 = (sqrt((((v1485 * v1485) + (v1486 * v1486)) + (v1487 * v1487))) - v2371);
								}
								v2368 = (v2407 <= 0f);
								v2369 = false;
							}
							var v2408 = v2368;
							if v2369 {
								let v2409 = drains_[v1457 + 7u];
								let v2410 = drains_[v1457 + 8u];
								let v2411 = drains_[v1457 + 9u];
								let v2412 = (((v1485 * bitcast<f32>(v2409.y)) + (v1486 * bitcast<f32>(v2410.x))) + (v1487 * bitcast<f32>(v2410.w)));
								let v2413 = (((v1485 * bitcast<f32>(v2409.z)) + (v1486 * bitcast<f32>(v2410.y))) + (v1487 * bitcast<f32>(v2411.x)));
								let v2414 = (((v1485 * bitcast<f32>(v2409.w)) + (v1486 * bitcast<f32>(v2410.z))) + (v1487 * bitcast<f32>(v2411.y)));
								let v2415 = drains_[v1457];
								let v2416 = drains_[v1457 + 10u];
								var v2417 = false;
								if (v2416.y != 0u) {
									let v2418 = pool_[v2415.x];
									let v2419 = pool_[v2415.x + 1u];
									let v2420 = max(max((bitcast<f32>(v2418.z) - v2414), (v2414 - bitcast<f32>(v2419.z))), 0f);
									let v2421 = max(max((bitcast<f32>(v2418.y) - v2413), (v2413 - bitcast<f32>(v2419.y))), 0f);
									let v2422 = max(max((bitcast<f32>(v2418.x) - v2412), (v2412 - bitcast<f32>(v2419.x))), 0f);
									var v2423 = false;
									if (!(((v2420 * v2420) + ((v2421 * v2421) + (v2422 * v2422))) > 0f)) {
										let v2424 = drains_[v1457 + 1u];
										var v2425 = bool();
										var v2426 = true;
										if (v2424.z != 0u) {
											stack[0u] = 0u;
											var v2427 = 1u;
											var v2428 = 0f;
											var v2429 = f32();
											loop {
												let v2430 = v2427;
												let v2431 = v2428;
												let v2432 = (v2430 + 4294967295u);
												let v2433 = stack[v2432];
												let v2434 = v2424.z + v2433 * 2u;
												let v2435 = pool_[v2434];
												let v2436 = (bitcast<f32>(v2435.x) - v2412);
												let v2437 = (bitcast<f32>(v2435.y) - v2413);
												let v2438 = (bitcast<f32>(v2435.z) - v2414);
												let v2439 = (((v2436 * v2436) + (v2437 * v2437)) + (v2438 * v2438));
												var v2440 = u32();
												var v2441 = f32();
												var v2442 = true;
												if (!(v2439 > bitcast<f32>(v2435.w))) {
													let v2443 = v2415.x + v2433 * 2u;
													let v2444 = pool_[v2443];
													let v2445 = pool_[v2443 + 1u];
													var v2446 = v2432;
													if (v2445.w == 0u) {
														stack[v2432] = v2444.w;
														stack[v2430] = (v2444.w + 1u);
														v2446 = (v2430 + 1u);
													}
													let v2447 = (v2445.w + v2444.w);
													var v2448 = v2431;
													if (v2444.w < v2447) {
														let v2449 = drains_[v1457 + 2u];
														let v2450 = select(0f, (bitcast<f32>(v2449.w) + 0f), (bitcast<f32>(v2449.z) > 0f));
														let v2451 = drains_[v1457];
														let v2452 = (!(v2450 == 0f));
														var v2453 = v2431;
														var v2454 = v2444.w;
														var v2455 = f32();
														loop {
															let v2456 = v2453;
															let v2457 = v2454;
															let v2458 = (v2457 * 3u);
															let v2459 = v2451.z + v2458;
															let v2460 = pool_[v2459];
															let v2461 = bitcast<f32>(v2460.x);
															let v2462 = bitcast<f32>(v2460.y);
															let v2463 = bitcast<f32>(v2460.z);
															let v2464 = pool_[v2459 + 1u];
															let v2465 = bitcast<f32>(v2464.x);
															let v2466 = bitcast<f32>(v2464.y);
															let v2467 = bitcast<f32>(v2464.z);
															let v2468 = pool_[v2459 + 2u];
															let v2469 = bitcast<f32>(v2468.x);
															let v2470 = bitcast<f32>(v2468.y);
															let v2471 = bitcast<f32>(v2468.z);
															var v2472 = v2461;
															var v2473 = v2462;
															var v2474 = v2463;
															var v2475 = v2465;
															var v2476 = v2466;
															var v2477 = v2467;
															var v2478 = v2469;
															var v2479 = v2470;
															var v2480 = v2471;
															if v2452 {
																let v2481 = drains_[v1457 + 2u];
																let v2482 = v2481.x + v2458;
																let v2483 = pool_[v2482];
																let v2484 = pool_[v2482 + 1u];
																let v2485 = pool_[v2482 + 2u];
																v2472 = (v2461 - (v2450 * bitcast<f32>(v2483.x)));
																v2473 = (v2462 - (v2450 * bitcast<f32>(v2483.y)));
																v2474 = (v2463 - (v2450 * bitcast<f32>(v2483.z)));
																v2475 = (v2465 - (v2450 * bitcast<f32>(v2484.x)));
																v2476 = (v2466 - (v2450 * bitcast<f32>(v2484.y)));
																v2477 = (v2467 - (v2450 * bitcast<f32>(v2484.z)));
																v2478 = (v2469 - (v2450 * bitcast<f32>(v2485.x)));
																v2479 = (v2470 - (v2450 * bitcast<f32>(v2485.y)));
																v2480 = (v2471 - (v2450 * bitcast<f32>(v2485.z)));
															}
															let v2486 = (v2472 - v2412);
															let v2487 = (v2473 - v2413);
															let v2488 = (v2474 - v2414);
															let v2489 = inverseSqrt(((((v2486 * v2486) + (v2487 * v2487)) + (v2488 * v2488)) + 1e-30f));
															let v2490 = (v2486 * v2489);
															let v2491 = (v2487 * v2489);
															let v2492 = (v2488 * v2489);
															let v2493 = (v2475 - v2412);
															let v2494 = (v2476 - v2413);
															let v2495 = (v2477 - v2414);
															let v2496 = inverseSqrt(((((v2493 * v2493) + (v2494 * v2494)) + (v2495 * v2495)) + 1e-30f));
															let v2497 = (v2493 * v2496);
															let v2498 = (v2494 * v2496);
															let v2499 = (v2495 * v2496);
															let v2500 = (v2478 - v2412);
															let v2501 = (v2479 - v2413);
															let v2502 = (v2480 - v2414);
															let v2503 = inverseSqrt(((((v2500 * v2500) + (v2501 * v2501)) + (v2502 * v2502)) + 1e-30f));
															let v2504 = (v2500 * v2503);
															let v2505 = (v2501 * v2503);
															let v2506 = (v2502 * v2503);
															let v2507 = ((v2492 * ((v2497 * v2505) - (v2498 * v2504))) + ((v2490 * ((v2498 * v2506) - (v2499 * v2505))) + (v2491 * ((v2499 * v2504) - (v2497 * v2506)))));
															let v2508 = (((v2492 * v2506) + ((v2490 * v2504) + (v2491 * v2505))) + ((((v2492 * v2499) + ((v2490 * v2497) + (v2491 * v2498))) + 1f) + ((v2499 * v2506) + ((v2497 * v2504) + (v2498 * v2505)))));
															var v2509 = 0f;
															if (!((v2507 == 0f) & (v2508 >= 0f))) {
																v2509 = (atan2(v2507, v2508) * 2f);
															}
															let v2510 = (v2456 + v2509);
															let v2511 = (v2457 + 1u);
															if (v2511 == v2447) {
																v2455 = v2510;
																break;
															}
															else {
																v2453 = v2510;
																v2454 = v2511;
																continue;
															}
														}
														v2448 = v2455;
													}
													v2440 = v2446;
													v2441 = v2448;
													v2442 = false;
												}
												var v2512 = v2441;
												var v2513 = v2440;
												if v2442 {
													let v2514 = pool_[v2434 + 1u];
													let v2515 = inverseSqrt((v2439 + 1e-30f));
													v2512 = (v2431 + (((bitcast<f32>(v2514.z) * (v2438 * v2515)) + ((bitcast<f32>(v2514.x) * (v2436 * v2515)) + (bitcast<f32>(v2514.y) * (v2437 * v2515)))) / v2439));
													v2513 = v2432;
												}
												if (v2513 == 0u) {
													v2429 = v2512;
													break;
												}
												else {
													v2427 = v2513;
													v2428 = v2512;
													continue;
												}
											}
											v2425 = (((v2429 * 0.07957747f) * f32(i32(v2416.y))) > 0.5f);
											v2426 = false;
										}
										var v2516 = v2425;
										if v2426 {
											let v2517 = drains_[v1457 + 2u];
											let v2518 = select(0f, (bitcast<f32>(v2517.w) + 0f), (bitcast<f32>(v2517.z) > 0f));
											let v2519 = inverseSqrt(1.0927265f);
											let v2520 = (v2519 * 0.1373f);
											let v2521 = (v2519 * 0.2718f);
											let v2522 = (abs(v2521) < 0.7f);
											let v2523 = select(1f, 0f, v2522);
											let v2524 = select(0f, 1f, v2522);
											let v2525 = ((v2519 * v2524) - (v2521 * 0f));
											let v2526 = ((v2521 * v2523) - (v2520 * v2524));
											let v2527 = ((v2520 * 0f) - (v2519 * v2523));
											let v2528 = inverseSqrt((((v2527 * v2527) + ((v2525 * v2525) + (v2526 * v2526))) + 1e-30f));
											let v2529 = (v2528 * v2525);
											let v2530 = (v2528 * v2526);
											let v2531 = (v2528 * v2527);
											let v2532 = ((v2521 * v2530) - (v2519 * v2531));
											let v2533 = ((v2520 * v2531) - (v2521 * v2529));
											let v2534 = ((v2519 * v2529) - (v2520 * v2530));
											let v2535 = drains_[v1457 + 3u];
											let v2536 = v2415.x + (v2535.x * u32(min(max((v2518 * bitcast<f32>(v2535.y)), 0f), 7f))) * 2u;
											let v2537 = pool_[v2536];
											let v2538 = pool_[v2536 + 1u];
											let v2539 = (bitcast<f32>(v2537.y) - v2413);
											let v2540 = (bitcast<f32>(v2538.y) - v2413);
											let v2541 = ((bitcast<f32>(v2537.x) - v2412) * 7.2833214f);
											let v2542 = ((bitcast<f32>(v2537.z) - v2414) * 3.6791756f);
											let v2543 = ((bitcast<f32>(v2538.x) - v2412) * 7.2833214f);
											let v2544 = ((bitcast<f32>(v2538.z) - v2414) * 3.6791756f);
											let v2545 = max(max(min(v2541, v2543), min(v2539, v2540)), max(min(v2542, v2544), 0f));
											let v2546 = (!(v2518 == 0f));
											var v2547 = 0u;
											var v2548 = select(3e+38f, v2545, (v2545 <= (min(min(max(v2541, v2543), max(v2539, v2540)), max(v2542, v2544)) * 1.0001f)));
											var v2549 = (v2538.w | (v2537.w << 3u));
											var v2550 = 0u;
											var v2551 = u32();
											loop {
												let v2552 = v2547;
												let v2553 = v2548;
												let v2554 = v2549;
												let v2555 = v2550;
												let v2556 = (v2553 < 3e+38f);
												let v2557 = (v2554 & 7u);
												var v2558 = v2554;
												var v2559 = v2555;
												var v2560 = v2556;
												var v2561 = v2557;
												if (v2556 & (v2557 == 0u)) {
													var v2562 = v2555;
													var v2563 = v2554;
													var v2564 = u32();
													var v2565 = bool();
													var v2566 = u32();
													var v2567 = u32();
													loop {
														let v2568 = v2562;
														let v2569 = v2563;
														let v2570 = v2536 + (v2569 >> 3u) * 2u;
														let v2571 = pool_[v2570];
														let v2572 = pool_[v2570 + 1u];
														let v2573 = (v2572.w | (v2571.w << 3u));
														let v2574 = (bitcast<f32>(v2571.y) - v2413);
														let v2575 = (bitcast<f32>(v2572.y) - v2413);
														let v2576 = ((bitcast<f32>(v2571.x) - v2412) * 7.2833214f);
														let v2577 = ((bitcast<f32>(v2571.z) - v2414) * 3.6791756f);
														let v2578 = ((bitcast<f32>(v2572.x) - v2412) * 7.2833214f);
														let v2579 = ((bitcast<f32>(v2572.z) - v2414) * 3.6791756f);
														let v2580 = max(max(min(v2576, v2578), min(v2574, v2575)), max(min(v2577, v2579), 0f));
														let v2581 = select(3e+38f, v2580, (v2580 <= (min(min(max(v2576, v2578), max(v2574, v2575)), max(v2577, v2579)) * 1.0001f)));
														let v2582 = pool_[v2570 + 2u];
														let v2583 = pool_[v2570 + 3u];
														let v2584 = (v2583.w | (v2582.w << 3u));
														let v2585 = (bitcast<f32>(v2582.y) - v2413);
														let v2586 = (bitcast<f32>(v2583.y) - v2413);
														let v2587 = ((bitcast<f32>(v2582.x) - v2412) * 7.2833214f);
														let v2588 = ((bitcast<f32>(v2582.z) - v2414) * 3.6791756f);
														let v2589 = ((bitcast<f32>(v2583.x) - v2412) * 7.2833214f);
														let v2590 = ((bitcast<f32>(v2583.z) - v2414) * 3.6791756f);
														let v2591 = max(max(min(v2587, v2589), min(v2585, v2586)), max(min(v2588, v2590), 0f));
														let v2592 = select(3e+38f, v2591, (v2591 <= (min(min(max(v2587, v2589), max(v2585, v2586)), max(v2588, v2590)) * 1.0001f)));
														let v2593 = (v2581 <= v2592);
														let v2594 = select(v2581, v2592, v2593);
														let v2595 = select(v2584, v2573, v2593);
														let v2596 = select(v2592, v2581, v2593);
														var v2597 = v2568;
														if (v2594 < 3e+38f) {
															stack[v2568 * 2u] = select(v2573, v2584, v2593);
															stack[v2568 * 2u + 1u] = bitcast<u32>(v2594);
															v2597 = (v2568 + 1u);
														}
														let v2598 = (v2596 < 3e+38f);
														let v2599 = (v2595 & 7u);
														if (!(v2598 & (v2599 == 0u))) {
															v2564 = v2597;
															v2565 = v2598;
															v2566 = v2599;
															v2567 = v2595;
															break;
														}
														else {
															v2562 = v2597;
															v2563 = v2595;
															continue;
														}
													}
													v2558 = v2567;
													v2559 = v2564;
													v2560 = v2565;
													v2561 = v2566;
												}
												var v2600 = v2552;
												if (v2560 & (v2561 != 0u)) {
													let v2601 = (v2558 >> 3u);
													let v2602 = drains_[v1457];
													var v2603 = 0u;
													var v2604 = v2552;
													var v2605 = u32();
													loop {
														let v2606 = v2603;
														let v2607 = v2604;
														let v2608 = ((v2606 + v2601) * 3u);
														let v2609 = v2602.z + v2608;
														let v2610 = pool_[v2609];
														let v2611 = bitcast<f32>(v2610.x);
														let v2612 = bitcast<f32>(v2610.y);
														let v2613 = bitcast<f32>(v2610.z);
														let v2614 = pool_[v2609 + 1u];
														let v2615 = bitcast<f32>(v2614.x);
														let v2616 = bitcast<f32>(v2614.y);
														let v2617 = bitcast<f32>(v2614.z);
														let v2618 = pool_[v2609 + 2u];
														let v2619 = bitcast<f32>(v2618.x);
														let v2620 = bitcast<f32>(v2618.y);
														let v2621 = bitcast<f32>(v2618.z);
														var v2622 = v2611;
														var v2623 = v2612;
														var v2624 = v2613;
														var v2625 = v2615;
														var v2626 = v2616;
														var v2627 = v2617;
														var v2628 = v2619;
														var v2629 = v2620;
														var v2630 = v2621;
														if v2546 {
															let v2631 = drains_[v1457 + 2u];
															let v2632 = v2631.x + v2608;
															let v2633 = pool_[v2632];
															let v2634 = pool_[v2632 + 1u];
															let v2635 = pool_[v2632 + 2u];
															v2622 = (v2611 - (v2518 * bitcast<f32>(v2633.x)));
															v2623 = (v2612 - (v2518 * bitcast<f32>(v2633.y)));
															v2624 = (v2613 - (v2518 * bitcast<f32>(v2633.z)));
															v2625 = (v2615 - (v2518 * bitcast<f32>(v2634.x)));
															v2626 = (v2616 - (v2518 * bitcast<f32>(v2634.y)));
															v2627 = (v2617 - (v2518 * bitcast<f32>(v2634.z)));
															v2628 = (v2619 - (v2518 * bitcast<f32>(v2635.x)));
															v2629 = (v2620 - (v2518 * bitcast<f32>(v2635.y)));
															v2630 = (v2621 - (v2518 * bitcast<f32>(v2635.z)));
														}
														let v2636 = (v2622 - v2412);
														let v2637 = (v2623 - v2413);
														let v2638 = (v2624 - v2414);
														let v2639 = (((v2529 * v2636) + (v2530 * v2637)) + (v2531 * v2638));
														let v2640 = (((v2520 * v2636) + (v2519 * v2637)) + (v2521 * v2638));
														let v2641 = (((v2532 * v2636) + (v2533 * v2637)) + (v2534 * v2638));
														let v2642 = (v2625 - v2412);
														let v2643 = (v2626 - v2413);
														let v2644 = (v2627 - v2414);
														let v2645 = (((v2529 * v2642) + (v2530 * v2643)) + (v2531 * v2644));
														let v2646 = (((v2520 * v2642) + (v2519 * v2643)) + (v2521 * v2644));
														let v2647 = (((v2532 * v2642) + (v2533 * v2643)) + (v2534 * v2644));
														let v2648 = (v2628 - v2412);
														let v2649 = (v2629 - v2413);
														let v2650 = (v2630 - v2414);
														let v2651 = (((v2529 * v2648) + (v2530 * v2649)) + (v2531 * v2650));
														let v2652 = (((v2520 * v2648) + (v2519 * v2649)) + (v2521 * v2650));
														let v2653 = (((v2532 * v2648) + (v2533 * v2649)) + (v2534 * v2650));
														var v2654 = true;
														if (!(v2639 > v2645)) {
															v2654 = ((v2639 == v2645) & (v2641 > v2647));
														}
														let v2655 = (v2654 != ((select(v2641, v2647, v2654) * select(v2645, v2639, v2654)) > (select(v2639, v2645, v2654) * select(v2647, v2641, v2654))));
														var v2656 = true;
														if (!(v2645 > v2651)) {
															v2656 = ((v2645 == v2651) & (v2647 > v2653));
														}
														var v2657 = v2607;
														if (!(v2655 != (v2656 != ((select(v2647, v2653, v2656) * select(v2651, v2645, v2656)) > (select(v2645, v2651, v2656) * select(v2653, v2647, v2656)))))) {
															var v2658 = true;
															if (!(v2651 > v2639)) {
																v2658 = ((v2651 == v2639) & (v2653 > v2641));
															}
															var v2659 = v2607;
															if (!(v2655 != (v2658 != ((select(v2653, v2641, v2658) * select(v2639, v2651, v2658)) > (select(v2651, v2639, v2658) * select(v2641, v2653, v2658)))))) {
																let v2660 = (v2645 - v2639);
																let v2661 = (v2646 - v2640);
																let v2662 = (v2647 - v2641);
																let v2663 = (v2651 - v2639);
																let v2664 = (v2652 - v2640);
																let v2665 = (v2653 - v2641);
																let v2666 = ((!(((v2641 * ((v2660 * v2664) - (v2661 * v2663))) + ((v2639 * ((v2661 * v2665) - (v2662 * v2664))) + (v2640 * ((v2662 * v2663) - (v2660 * v2665))))) > 0f)) != v2655);
																v2659 = (select(0u, select(4294967295u, 1u, v2655), v2666) + v2607);
															}
															v2657 = v2659;
														}
														let v2667 = (v2606 + 1u);
														if (v2667 == v2561) {
															v2605 = v2657;
															break;
														}
														else {
															v2603 = v2667;
															v2604 = v2657;
															continue;
														}
													}
													v2600 = v2605;
												}
												var v2668 = u32();
												var v2669 = u32();
												var v2670 = f32();
												var v2671 = true;
												if (v2559 != 0u) {
													let v2672 = (v2559 + 4294967295u);
													let v2673 = stack[v2672 * 2u];
													let v2674 = stack[v2672 * 2u + 1u];
													v2668 = v2672;
													v2669 = v2673;
													v2670 = bitcast<f32>(v2674);
													v2671 = false;
												}
												if v2671 {
													v2551 = v2600;
													break;
												}
												else {
													v2547 = v2600;
													v2548 = v2670;
													v2549 = v2669;
													v2550 = v2668;
													continue;
												}
											}
											v2516 = (i32((v2551 * v2416.y)) > i32(0u));
										}
										v2423 = v2516;
									}
									v2417 = v2423;
								}
								v2408 = v2417;
							}
							v2367 = select(3e+38f, 1f, v2408);
						}
						v1459 = select(v1455, v2367, (v2367 < v1455));
					}
					let v2675 = (v1456 + 1u);
					if (v2675 == v1430) {
						v1454 = v1459;
						break;
					}
					else {
						v1452 = v1459;
						v1453 = v2675;
						continue;
					}
				}
				v1435 = v1454;
			}
			var v2676 = v1239;
			var v2677 = v1238;
			var v2678 = v1237;
			if (v1435 < 1f) {
				v2676 = (v200 + ((v1239 - v200) * v1435));
				v2677 = (v201 + ((v1238 - v201) * v1435));
				v2678 = (v202 + ((v1237 - v202) * v1435));
			}
			let v2679 = emissions_[v9 + 8u];
			let v2680 = bitcast<f32>(v2679.z);
			let v2681 = state_[v159];
			if (v6 < (signature_[24u].z - v2681.x)) {
				let v2682 = state_[v159];
				let v2683 = (v2682.y + v6);
				let v2684 = (v2681.x + v6);
				let v2685 = signature_[16u].x;
				if (signature_[16u].y != 0u) {
					let v2686 = v2685 + v2684;
					point_[v2686] = vec4u(bitcast<u32>(v2676), bitcast<u32>(v2677), bitcast<u32>(v2678), v2683);
				}
				let v2687 = signature_[16u].z;
				if (signature_[16u].w != 0u) {
					let v2688 = v2687 + v2684;
					motion_[v2688] = vec4u(bitcast<u32>(v1236), bitcast<u32>(v1235), bitcast<u32>(v1234), v2679.x);
				}
				let v2689 = signature_[20u].x;
				if (signature_[20u].y != 0u) {
					let v2690 = v2689 + v2684;
					heat_[v2690] = vec4u(bitcast<u32>(v2680), 0u, 0u, 0u);
				}
				let v2691 = signature_[21u].z;
				if (signature_[21u].w != 0u) {
					let v2692 = v2691 + v2684;
					previous_point_[v2692] = vec4u(bitcast<u32>(v200), bitcast<u32>(v201), bitcast<u32>(v202), v2683);
				}
				let v2693 = signature_[22u].x;
				if (signature_[22u].y != 0u) {
					let v2694 = v2693 * 2u + v2684;
					life_[v2694] = vec2u(bitcast<u32>(v23), v2679.y);
				}
			}
		}
	}
}

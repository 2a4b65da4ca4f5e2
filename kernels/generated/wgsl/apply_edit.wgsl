@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> point_: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> tally_: array<u32>;
@group(0) @binding(6) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(8) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(9) var<storage, read_write> history_index_: array<u32>;
@group(0) @binding(10) var<storage, read_write> viscous_history_: array<vec4u>;
@group(0) @binding(11) var<storage, read> edit_: array<vec4u>;
@group(0) @binding(13) var<storage, read> ids_: array<u32>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		if (v6 == 0u) {
			let v7 = signature_[7u].x;
			if (v7 != 0u) {
				let v8 = signature_[1u].z;
				atomicAdd(&state_[v8 * 4u + 13u], u32(v7));
			}
		}
		let v9 = signature_[1u].z;
		let v10 = u32(atomicLoad(&state_[v9 * 4u]));
		if (v6 < v10) {
			let v11 = signature_[5u].z;
			let v12 = signature_[0u].z;
			let v13 = v12 + v6;
			let v14 = point_[v13];
			let v15 = edit_[v11 + 11u];
			var v16 = (v15.z == 0u);
			if (v15.z == 2u) {
				let v17 = point_[v13];
				let v18 = edit_[v11 + 10u];
				let v19 = edit_[v11 + 11u];
				let v20 = (bitcast<f32>(v17.x) - bitcast<f32>(v18.w));
				let v21 = (bitcast<f32>(v17.y) - bitcast<f32>(v19.x));
				let v22 = (bitcast<f32>(v17.z) - bitcast<f32>(v19.y));
				let v23 = edit_[v11 + 8u];
				let v24 = edit_[v11 + 9u];
				let v25 = (((v20 * bitcast<f32>(v23.z)) + (v21 * bitcast<f32>(v23.w))) + (v22 * bitcast<f32>(v24.x)));
				let v26 = (((v20 * bitcast<f32>(v24.y)) + (v21 * bitcast<f32>(v24.z))) + (v22 * bitcast<f32>(v24.w)));
				let v27 = (((v20 * bitcast<f32>(v18.x)) + (v21 * bitcast<f32>(v18.y))) + (v22 * bitcast<f32>(v18.z)));
				let v28 = edit_[v11 + 2u];
				var v29 = bool();
				var v30 = true;
				if (v28.x != 5u) {
					let v31 = edit_[v11 + 2u];
					let v32 = bitcast<f32>(v31.y);
					let v33 = bitcast<f32>(v31.z);
					let v34 = bitcast<f32>(v31.w);
					var v35 = f32();
					var v36 = false;
					var v37 = true;
					if (i32(v28.x) >= i32(2u)) {
						var v38 = f32();
						var v39 = false;
						var v40 = true;
						if (i32(v28.x) >= i32(3u)) {
							var v41 = f32();
							var v42 = true;
							if (v28.x == 3u) {
								let v43 = (v26 - min(max(v26, (v32 - v33)), (v33 - v32)));
								v41 = (sqrt(((v27 * v27) + ((v25 * v25) + (v43 * v43)))) - v32);
								v42 = false;
							}
							v38 = v41;
							v39 = v42;
							v40 = false;
						}
						var v44 = v38;
						if v40 {
							let v45 = (abs(sqrt(((v25 * v25) + (v27 * v27)))) - v32);
							let v46 = (abs(v26) - v33);
							let v47 = max(v45, 0f);
							let v48 = max(v46, 0f);
							let v49 = sqrt(((v47 * v47) + (v48 * v48)));
							var v50 = v49;
							if (!(v49 > 1e-12f)) {
								v50 = select(v46, select((-1e+30f), v45, (v45 >= (-1e+30f))), ((!(v46 >= v45)) | (!(v46 >= (-1e+30f)))));
							}
							v44 = v50;
						}
						v35 = v44;
						v36 = v39;
						v37 = false;
					}
					var v51 = v35;
					var v52 = false;
					var v53 = v36;
					if v37 {
						var v54 = f32();
						var v55 = true;
						if (i32(v28.x) >= i32(1u)) {
							let v56 = (abs(v25) - v32);
							let v57 = (abs(v26) - v33);
							let v58 = (abs(v27) - v34);
							let v59 = max(v56, 0f);
							let v60 = max(v57, 0f);
							let v61 = max(v58, 0f);
							let v62 = sqrt((((v59 * v59) + (v60 * v60)) + (v61 * v61)));
							var v63 = v62;
							if (!(v62 > 1e-12f)) {
								v63 = select(v57, select(v58, v56, (v56 >= v58)), select((!(v57 >= v58)), true, (!(v57 >= v56))));
							}
							v54 = v63;
							v55 = false;
						}
						var v64 = false;
						var v65 = v36;
						if v55 {
							v64 = true;
							v65 = (v28.x != 0u);
						}
						v51 = v54;
						v52 = v64;
						v53 = v65;
					}
					var v66 = v51;
					var v67 = v52;
					if v53 {
						v66 = (((v25 * v32) + (v26 * v33)) + (v27 * v34));
						v67 = false;
					}
					var v68 = v66;
					if v67 {
						v68 = (sqrt((((v25 * v25) + (v26 * v26)) + (v27 * v27))) - v32);
					}
					v29 = (v68 <= 0f);
					v30 = false;
				}
				var v69 = v29;
				if v30 {
					let v70 = edit_[v11 + 5u];
					let v71 = edit_[v11 + 6u];
					let v72 = edit_[v11 + 7u];
					let v73 = (((v25 * bitcast<f32>(v70.y)) + (v26 * bitcast<f32>(v71.x))) + (v27 * bitcast<f32>(v71.w)));
					let v74 = (((v25 * bitcast<f32>(v70.z)) + (v26 * bitcast<f32>(v71.y))) + (v27 * bitcast<f32>(v72.x)));
					let v75 = (((v25 * bitcast<f32>(v70.w)) + (v26 * bitcast<f32>(v71.z))) + (v27 * bitcast<f32>(v72.y)));
					let v76 = edit_[v11];
					let v77 = pool_[v76.x + 1u];
					let v78 = bitcast<f32>(v77.x);
					let v79 = bitcast<f32>(v77.y);
					let v80 = bitcast<f32>(v77.z);
					let v81 = edit_[v11 + 8u];
					var v82 = false;
					if (v81.y != 0u) {
						let v83 = pool_[v76.x];
						let v84 = (bitcast<f32>(v83.z) - v75);
						let v85 = max(max(v84, (v75 - v80)), 0f);
						let v86 = (bitcast<f32>(v83.y) - v74);
						let v87 = max(max(v86, (v74 - v79)), 0f);
						let v88 = (bitcast<f32>(v83.x) - v73);
						let v89 = max(max(v88, (v73 - v78)), 0f);
						var v90 = false;
						if (!(((v85 * v85) + ((v87 * v87) + (v89 * v89))) > 0f)) {
							let v91 = edit_[v11 + 1u];
							var v92 = bool();
							var v93 = true;
							if (v91.z != 0u) {
								stack[0u] = 0u;
								var v94 = 1u;
								var v95 = 0f;
								var v96 = f32();
								loop {
									let v97 = v94;
									let v98 = v95;
									let v99 = (v97 + 4294967295u);
									let v100 = stack[v99];
									let v101 = v91.z + v100 * 2u;
									let v102 = pool_[v101];
									let v103 = (bitcast<f32>(v102.x) - v73);
									let v104 = (bitcast<f32>(v102.y) - v74);
									let v105 = (bitcast<f32>(v102.z) - v75);
									let v106 = (((v103 * v103) + (v104 * v104)) + (v105 * v105));
									var v107 = u32();
									var v108 = f32();
									var v109 = true;
									if (!(v106 > bitcast<f32>(v102.w))) {
										let v110 = v76.x + v100 * 2u;
										let v111 = pool_[v110];
										let v112 = pool_[v110 + 1u];
										var v113 = v99;
										if (v112.w == 0u) {
											stack[v99] = v111.w;
											stack[v97] = (v111.w + 1u);
											v113 = (v97 + 1u);
										}
										let v114 = (v111.w * 3u);
										let v115 = ((v112.w + v111.w) * 3u);
										var v116 = v98;
										if (v114 < v115) {
											let v117 = edit_[v11];
											var v118 = v98;
											var v119 = v114;
											var v120 = f32();
											loop {
												let v121 = v118;
												let v122 = v119;
												let v123 = v117.z + v122;
												let v124 = pool_[v123];
												let v125 = (bitcast<f32>(v124.x) - v73);
												let v126 = (bitcast<f32>(v124.y) - v74);
												let v127 = (bitcast<f32>(v124.z) - v75);
												let v128 = inverseSqrt(((((v125 * v125) + (v126 * v126)) + (v127 * v127)) + 1e-30f));
												let v129 = (v125 * v128);
												let v130 = (v126 * v128);
												let v131 = (v127 * v128);
												let v132 = pool_[v123 + 1u];
												let v133 = (bitcast<f32>(v132.x) - v73);
												let v134 = (bitcast<f32>(v132.y) - v74);
												let v135 = (bitcast<f32>(v132.z) - v75);
												let v136 = inverseSqrt(((((v133 * v133) + (v134 * v134)) + (v135 * v135)) + 1e-30f));
												let v137 = (v133 * v136);
												let v138 = (v134 * v136);
												let v139 = (v135 * v136);
												let v140 = pool_[v123 + 2u];
												let v141 = (bitcast<f32>(v140.x) - v73);
												let v142 = (bitcast<f32>(v140.y) - v74);
												let v143 = (bitcast<f32>(v140.z) - v75);
												let v144 = inverseSqrt(((((v141 * v141) + (v142 * v142)) + (v143 * v143)) + 1e-30f));
												let v145 = (v141 * v144);
												let v146 = (v142 * v144);
												let v147 = (v143 * v144);
												let v148 = ((v131 * ((v137 * v146) - (v138 * v145))) + ((v129 * ((v138 * v147) - (v139 * v146))) + (v130 * ((v139 * v145) - (v137 * v147)))));
												let v149 = (((v131 * v147) + ((v129 * v145) + (v130 * v146))) + ((((v131 * v139) + ((v129 * v137) + (v130 * v138))) + 1f) + ((v139 * v147) + ((v137 * v145) + (v138 * v146)))));
												var v150 = 0f;
												if (!((v148 == 0f) & (v149 >= 0f))) {
													v150 = (atan2(v148, v149) * 2f);
												}
												let v151 = (v121 + v150);
												let v152 = (v122 + 3u);
												if (v152 >= v115) {
													v120 = v151;
													break;
												}
												else {
													v118 = v151;
													v119 = v152;
													continue;
												}
											}
											v116 = v120;
										}
										v107 = v113;
										v108 = v116;
										v109 = false;
									}
									var v153 = v108;
									var v154 = v107;
									if v109 {
										let v155 = pool_[v101 + 1u];
										let v156 = inverseSqrt((v106 + 1e-30f));
										v153 = (v98 + (((bitcast<f32>(v155.z) * (v105 * v156)) + ((bitcast<f32>(v155.x) * (v103 * v156)) + (bitcast<f32>(v155.y) * (v104 * v156)))) / v106));
										v154 = v99;
									}
									if (v154 == 0u) {
										v96 = v153;
										break;
									}
									else {
										v94 = v154;
										v95 = v153;
										continue;
									}
								}
								v92 = (((v96 * 0.07957747f) * f32(i32(v81.y))) > 0.5f);
								v93 = false;
							}
							var v157 = v92;
							if v93 {
								let v158 = inverseSqrt(1.0927265f);
								let v159 = (v158 * 0.1373f);
								let v160 = (v158 * 0.2718f);
								let v161 = (abs(v160) < 0.7f);
								let v162 = select(1f, 0f, v161);
								let v163 = select(0f, 1f, v161);
								let v164 = ((v158 * v163) - (v160 * 0f));
								let v165 = ((v160 * v162) - (v159 * v163));
								let v166 = ((v159 * 0f) - (v158 * v162));
								let v167 = inverseSqrt((((v166 * v166) + ((v164 * v164) + (v165 * v165))) + 1e-30f));
								let v168 = (v167 * v164);
								let v169 = (v167 * v165);
								let v170 = (v167 * v166);
								let v171 = ((v160 * v169) - (v158 * v170));
								let v172 = ((v159 * v170) - (v160 * v168));
								let v173 = ((v158 * v168) - (v159 * v169));
								let v174 = pool_[v76.x];
								let v175 = pool_[v76.x + 1u];
								let v176 = (v88 * 7.2833214f);
								let v177 = (v84 * 3.6791756f);
								let v178 = (v79 - v74);
								let v179 = ((v78 - v73) * 7.2833214f);
								let v180 = ((v80 - v75) * 3.6791756f);
								var v181 = 0u;
								var v182 = (max(max(min(v176, v179), min(v86, v178)), max(min(v177, v180), 0f)) - (min(min(max(v176, v179), max(v86, v178)), max(v177, v180)) * 1.0001f));
								var v183 = ((v174.w << 3u) | v175.w);
								var v184 = 0u;
								var v185 = u32();
								loop {
									let v186 = v181;
									let v187 = v182;
									let v188 = v183;
									let v189 = v184;
									let v190 = (v187 < 1e-30f);
									let v191 = (v188 & 7u);
									var v192 = v188;
									var v193 = v189;
									var v194 = v190;
									var v195 = v191;
									if (v190 & (v191 == 0u)) {
										var v196 = v189;
										var v197 = v188;
										var v198 = u32();
										var v199 = bool();
										var v200 = u32();
										var v201 = u32();
										loop {
											let v202 = v196;
											let v203 = v197;
											let v204 = v76.x + (v203 >> 3u) * 2u;
											let v205 = pool_[v204];
											let v206 = pool_[v204 + 1u];
											let v207 = (v206.w | (v205.w << 3u));
											let v208 = (bitcast<f32>(v205.y) - v74);
											let v209 = ((bitcast<f32>(v205.x) - v73) * 7.2833214f);
											let v210 = ((bitcast<f32>(v205.z) - v75) * 3.6791756f);
											let v211 = (bitcast<f32>(v206.y) - v74);
											let v212 = ((bitcast<f32>(v206.x) - v73) * 7.2833214f);
											let v213 = ((bitcast<f32>(v206.z) - v75) * 3.6791756f);
											let v214 = (max(max(min(v209, v212), min(v208, v211)), max(min(v210, v213), 0f)) - (min(min(max(v209, v212), max(v208, v211)), max(v210, v213)) * 1.0001f));
											let v215 = pool_[v204 + 2u];
											let v216 = pool_[v204 + 3u];
											let v217 = (v216.w | (v215.w << 3u));
											let v218 = (bitcast<f32>(v215.y) - v74);
											let v219 = ((bitcast<f32>(v215.x) - v73) * 7.2833214f);
											let v220 = ((bitcast<f32>(v215.z) - v75) * 3.6791756f);
											let v221 = (bitcast<f32>(v216.y) - v74);
											let v222 = ((bitcast<f32>(v216.x) - v73) * 7.2833214f);
											let v223 = ((bitcast<f32>(v216.z) - v75) * 3.6791756f);
											let v224 = (max(max(min(v219, v222), min(v218, v221)), max(min(v220, v223), 0f)) - (min(min(max(v219, v222), max(v218, v221)), max(v220, v223)) * 1.0001f));
											let v225 = (v214 <= v224);
											let v226 = select(v214, v224, v225);
											let v227 = select(v217, v207, v225);
											let v228 = select(v224, v214, v225);
											var v229 = v202;
											if (v226 < 1e-30f) {
												stack[v202 * 2u] = select(v207, v217, v225);
												stack[v202 * 2u + 1u] = bitcast<u32>(v226);
												v229 = (v202 + 1u);
											}
											let v230 = (v228 < 1e-30f);
											let v231 = (v227 & 7u);
											if (!(v230 & (v231 == 0u))) {
												v198 = v229;
												v199 = v230;
												v200 = v231;
												v201 = v227;
												break;
											}
											else {
												v196 = v229;
												v197 = v227;
												continue;
											}
										}
										v192 = v201;
										v193 = v198;
										v194 = v199;
										v195 = v200;
									}
									var v232 = v186;
									if (v194 & (v195 != 0u)) {
										let v233 = (v192 >> 3u);
										let v234 = edit_[v11];
										var v235 = 0u;
										var v236 = v186;
										var v237 = u32();
										loop {
											let v238 = v235;
											let v239 = v236;
											let v240 = v234.z + u32(i32(((v238 + v233) * 48u)) >> 4u);
											let v241 = pool_[v240];
											let v242 = (bitcast<f32>(v241.x) - v73);
											let v243 = (bitcast<f32>(v241.y) - v74);
											let v244 = (bitcast<f32>(v241.z) - v75);
											let v245 = (((v168 * v242) + (v169 * v243)) + (v170 * v244));
											let v246 = (((v159 * v242) + (v158 * v243)) + (v160 * v244));
											let v247 = (((v171 * v242) + (v172 * v243)) + (v173 * v244));
											let v248 = pool_[v240 + 1u];
											let v249 = (bitcast<f32>(v248.x) - v73);
											let v250 = (bitcast<f32>(v248.y) - v74);
											let v251 = (bitcast<f32>(v248.z) - v75);
											let v252 = (((v168 * v249) + (v169 * v250)) + (v170 * v251));
											let v253 = (((v159 * v249) + (v158 * v250)) + (v160 * v251));
											let v254 = (((v171 * v249) + (v172 * v250)) + (v173 * v251));
											let v255 = pool_[v240 + 2u];
											let v256 = (bitcast<f32>(v255.x) - v73);
											let v257 = (bitcast<f32>(v255.y) - v74);
											let v258 = (bitcast<f32>(v255.z) - v75);
											let v259 = (((v168 * v256) + (v169 * v257)) + (v170 * v258));
											let v260 = (((v159 * v256) + (v158 * v257)) + (v160 * v258));
											let v261 = (((v171 * v256) + (v172 * v257)) + (v173 * v258));
											var v262 = true;
											if (!(v245 > v252)) {
												v262 = ((v245 == v252) & (v247 > v254));
											}
											let v263 = (v262 != ((select(v247, v254, v262) * select(v252, v245, v262)) > (select(v245, v252, v262) * select(v254, v247, v262))));
											var v264 = true;
											if (!(v252 > v259)) {
												v264 = ((v252 == v259) & (v254 > v261));
											}
											var v265 = v239;
											if (!(v263 != (v264 != ((select(v254, v261, v264) * select(v259, v252, v264)) > (select(v252, v259, v264) * select(v261, v254, v264)))))) {
												var v266 = true;
												if (!(v259 > v245)) {
													v266 = ((v259 == v245) & (v261 > v247));
												}
												var v267 = v239;
												if (!(v263 != (v266 != ((select(v261, v247, v266) * select(v245, v259, v266)) > (select(v259, v245, v266) * select(v247, v261, v266)))))) {
													let v268 = (v252 - v245);
													let v269 = (v253 - v246);
													let v270 = (v254 - v247);
													let v271 = (v259 - v245);
													let v272 = (v260 - v246);
													let v273 = (v261 - v247);
													let v274 = select(0u, select(4294967295u, 1u, v263), ((!(((v247 * ((v268 * v272) - (v269 * v271))) + ((v245 * ((v269 * v273) - (v270 * v272))) + (v246 * ((v270 * v271) - (v268 * v273))))) > 0f)) != v263));
													v267 = (v274 + v239);
												}
												v265 = v267;
											}
											let v275 = (v238 + 1u);
											if (v275 == v195) {
												v237 = v265;
												break;
											}
											else {
												v235 = v275;
												v236 = v265;
												continue;
											}
										}
										v232 = v237;
									}
									var v276 = u32();
									var v277 = u32();
									var v278 = f32();
									var v279 = true;
									if (v193 != 0u) {
										let v280 = (v193 + 4294967295u);
										let v281 = stack[v280 * 2u];
										let v282 = stack[v280 * 2u + 1u];
										v276 = v280;
										v277 = v281;
										v278 = bitcast<f32>(v282);
										v279 = false;
									}
									if v279 {
										v185 = v232;
										break;
									}
									else {
										v181 = v232;
										v182 = v278;
										v183 = v277;
										v184 = v276;
										continue;
									}
								}
								v157 = (i32((v185 * v81.y)) > i32(0u));
							}
							v90 = v157;
						}
						v82 = v90;
					}
					v69 = v82;
				}
				v16 = v69;
			}
			var v283 = v16;
			if (v15.z == 1u) {
				let v284 = signature_[6u].z;
				let v285 = signature_[7u].x;
				var v286 = 0u;
				if (v285 != 0u) {
					var v287 = 0u;
					var v288 = v285;
					var v289 = u32();
					loop {
						let v290 = v287;
						let v291 = v288;
						let v292 = (((v291 - v290) >> 1u) + v290);
						let v293 = v284 * 4u + v292;
						let v294 = ids_[v293];
						let v295 = (v294 < v14.w);
						let v296 = select(v292, v291, v295);
						let v297 = select(v290, (v292 + 1u), v295);
						if (v297 >= v296) {
							v289 = v297;
							break;
						}
						else {
							v287 = v297;
							v288 = v296;
							continue;
						}
					}
					v286 = v289;
				}
				var v298 = v16;
				if (v286 < v285) {
					let v299 = v284 * 4u + v286;
					let v300 = ids_[v299];
					var v301 = v16;
					if (v300 == v14.w) {
						atomicAdd(&state_[v9 * 4u + 13u], u32(4294967295u));
						v301 = true;
					}
					v298 = v301;
				}
				v283 = v298;
			}
			let v302 = edit_[v11 + 11u];
			let v303 = signature_[2u].x;
			let v304 = v303 + v6;
			let v305 = motion_[v304];
			let v306 = (v283 & (((1u << ((v305.w >> 24u) & 15u)) & v302.w) != 0u));
			let v307 = edit_[v11 + 12u];
			if (v307.x == 0u) {
				let v308 = signature_[2u].z;
				let v309 = v308 * 4u + v6;
				tally_[v309] = u32((!v306));
			}
			if v306 {
				let v310 = edit_[v11 + 12u];
				var v311 = v310.x;
				if (v310.x == 1u) {
					let v312 = motion_[v304];
					let v313 = edit_[v11 + 12u];
					let v314 = edit_[v11 + 13u];
					motion_[v304].x = bitcast<u32>(min(max((bitcast<f32>(v312.x) + bitcast<f32>(v313.z)), (-1e+15f)), 1e+15f));
					motion_[v304].y = bitcast<u32>(min(max((bitcast<f32>(v312.y) + bitcast<f32>(v313.w)), (-1e+15f)), 1e+15f));
					motion_[v304].z = bitcast<u32>(min(max((bitcast<f32>(v312.z) + bitcast<f32>(v314.x)), (-1e+15f)), 1e+15f));
					v311 = v313.x;
				}
				var v315 = v311;
				if (v311 == 2u) {
					let v316 = motion_[v304];
					let v317 = edit_[v11 + 12u];
					motion_[v304].w = ((v317.y & 16777215u) | (v316.w & 4278190080u));
					v315 = v317.x;
				}
				if (v315 == 3u) {
					let v318 = edit_[v11 + 12u];
					let v319 = motion_[v304];
					if (((v319.w ^ v318.y) & 251658240u) != 0u) {
						let v320 = signature_[3u].z;
						motion_[v304].w = select(v318.y, (v318.y | 3221225472u), (v319.w > 3221225471u));
						if (signature_[3u].w != 0u) {
							let v321 = v320 * 2u + v6;
							density_state_[v321] = vec2u(0u, 0u);
						}
						let v322 = signature_[5u].x;
						if (signature_[5u].y != 0u) {
							let v323 = signature_[1u].x;
							let v324 = ((v323 >> 1u) + 1u);
							let v325 = v322 + (v324 * v6);
							let v326 = (v324 & 7u);
							var v327 = 0u;
							var v328 = true;
							if (v323 >= 14u) {
								let v329 = (v324 & 4294967288u);
								var v330 = 0u;
								loop {
									let v331 = v330;
									let v332 = v325 + v331;
									let v333 = (v331 + 8u);
									let v334 = 0u * 0x01010101u;
									viscous_history_[v332] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 1u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 2u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 3u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 4u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 5u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 6u] = vec4u(v334, v334, v334, v334);
									viscous_history_[v332 + 7u] = vec4u(v334, v334, v334, v334);
									if (v333 == v329) {
										break;
									}
									else {
										v330 = v333;
										continue;
									}
								}
								v327 = v329;
								v328 = (v326 != 0u);
							}
							if v328 {
								var v335 = v327;
								var v336 = 0u;
								loop {
									let v337 = v335;
									let v338 = v336;
									let v339 = v325 + v337;
									let v340 = 0u * 0x01010101u;
									let v341 = (v338 + 1u);
									viscous_history_[v339] = vec4u(v340, v340, v340, v340);
									if (v341 == v326) {
										break;
									}
									else {
										v335 = (v337 + 1u);
										v336 = v341;
										continue;
									}
								}
							}
						}
						let v342 = signature_[4u].x;
						if (signature_[4u].y != 0u) {
							let v343 = v342 + v6;
							grain_[v343] = vec4u(0u, 0u, 0u, 0u);
						}
						let v344 = signature_[4u].z;
						if (signature_[4u].w != 0u) {
							let v345 = v344 * 4u + v6;
							history_index_[v345] = 0u;
						}
					}
				}
				let v346 = edit_[v11 + 12u];
				if (v346.x == 4u) {
					let v347 = signature_[3u].x;
					if (signature_[3u].y != 0u) {
						let v348 = edit_[v11 + 13u];
						let v349 = bitcast<f32>(v348.y);
						var v350 = 0f;
						if (v349 > 0f) {
							let v351 = v347 * 2u + v6;
							let v352 = life_[v351];
							v350 = (v349 + bitcast<f32>(v352.x));
						}
						let v353 = v347 * 2u + v6;
						life_[v353].y = bitcast<u32>(v350);
					}
				}
			}
		}
	}
}

@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(33) var<storage, read_write> site_weights_: array<u32>;
@group(0) @binding(34) var<storage, read> fill_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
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
		let v7 = signature_[17u].x;
		let v8 = (signature_[17u].z + v6);
		let v9 = fill_[v7 + 15u];
		let v10 = (v8 / v9.w);
		let v11 = fill_[v7 + 16u];
		let v12 = (v10 / v11.y);
		let v13 = fill_[v7 + 13u];
		let v14 = fill_[v7 + 14u];
		let v15 = bitcast<f32>(v14.y);
		let v16 = bitcast<f32>(v14.z);
		let v17 = bitcast<f32>(v14.w);
		let v18 = f32((v12 & 1u));
		let v19 = ((bitcast<f32>(v13.z) + (v15 * f32((v8 - (v10 * v9.w))))) + (bitcast<f32>(v9.x) * v18));
		let v20 = ((bitcast<f32>(v13.w) + (v16 * f32(v12))) + (bitcast<f32>(v9.y) * v18));
		let v21 = ((bitcast<f32>(v14.x) + (v17 * f32((v10 - (v12 * v11.y))))) + (bitcast<f32>(v9.z) * v18));
		let v22 = fill_[v7 + 12u];
		let v23 = bitcast<f32>(v22.w);
		let v24 = bitcast<f32>(v13.x);
		let v25 = bitcast<f32>(v13.y);
		let v26 = fill_[v7 + 10u];
		let v27 = bitcast<f32>(v26.z);
		let v28 = bitcast<f32>(v26.w);
		let v29 = fill_[v7 + 11u];
		let v30 = bitcast<f32>(v29.x);
		let v31 = bitcast<f32>(v29.y);
		let v32 = bitcast<f32>(v29.z);
		let v33 = bitcast<f32>(v29.w);
		let v34 = bitcast<f32>(v22.x);
		let v35 = bitcast<f32>(v22.y);
		let v36 = bitcast<f32>(v22.z);
		let v37 = (v23 + (((v19 * v27) + (v20 * v31)) + (v21 * v34)));
		let v38 = (v24 + (((v19 * v28) + (v20 * v32)) + (v21 * v35)));
		let v39 = (v25 + (((v19 * v30) + (v20 * v33)) + (v21 * v36)));
		let v40 = (v11.z != 2u);
		var v41 = f32();
		var v42 = true;
		if (!v40) {
			v41 = (sqrt((((v15 * v15) + (v16 * v16)) + (v17 * v17))) * 0.5f);
			v42 = false;
		}
		var v43 = v41;
		if v42 {
			v43 = (bitcast<f32>(signature_[0u].z) * 0.85f);
		}
		let v44 = (signature_[13u].z == 0u);
		let v45 = (!v44);
		var v46 = v43;
		if v45 {
			let v47 = max(max((bitcast<f32>(signature_[10u].z) - v37), ((v37 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
			let v48 = max(max((bitcast<f32>(signature_[10u].w) - v38), ((v38 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
			let v49 = max(max((bitcast<f32>(signature_[11u].x) - v39), ((v39 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
			let v50 = (v43 * v43);
			var v51 = v43;
			if (!((((v47 * v47) + (v48 * v48)) + (v49 * v49)) >= v50)) {
				let v52 = signature_[12u].x;
				let v53 = collider_bvh_[v52];
				let v54 = collider_bvh_[v52 + 1u];
				let v55 = max(max((bitcast<f32>(v53.x) - v37), ((v37 - bitcast<f32>(v54.x)) + 0f)), 0f);
				let v56 = max(max((bitcast<f32>(v53.y) - v38), ((v38 - bitcast<f32>(v54.y)) + 0f)), 0f);
				let v57 = max(max((bitcast<f32>(v53.z) - v39), ((v39 - bitcast<f32>(v54.z)) + 0f)), 0f);
				let v58 = signature_[13u].x;
				var v59 = v43;
				var v60 = (((v55 * v55) + (v56 * v56)) + (v57 * v57));
				var v61 = (v54.w | (v53.w << 3u));
				var v62 = 0u;
				var v63 = f32();
				loop {
					let v64 = v59;
					let v65 = v60;
					let v66 = v61;
					let v67 = v62;
					let v68 = (v65 < v50);
					let v69 = (v66 & 7u);
					var v70 = v66;
					var v71 = v67;
					var v72 = v68;
					var v73 = v69;
					if (v68 & (v69 == 0u)) {
						var v74 = v67;
						var v75 = v66;
						var v76 = u32();
						var v77 = bool();
						var v78 = u32();
						var v79 = u32();
						loop {
							let v80 = v74;
							let v81 = v75;
							let v82 = v52 + (v81 >> 3u) * 2u;
							let v83 = collider_bvh_[v82];
							let v84 = collider_bvh_[v82 + 1u];
							let v85 = (v84.w | (v83.w << 3u));
							let v86 = max(max((bitcast<f32>(v83.x) - v37), ((v37 - bitcast<f32>(v84.x)) + 0f)), 0f);
							let v87 = max(max((bitcast<f32>(v83.y) - v38), ((v38 - bitcast<f32>(v84.y)) + 0f)), 0f);
							let v88 = max(max((bitcast<f32>(v83.z) - v39), ((v39 - bitcast<f32>(v84.z)) + 0f)), 0f);
							let v89 = (((v86 * v86) + (v87 * v87)) + (v88 * v88));
							let v90 = collider_bvh_[v82 + 2u];
							let v91 = collider_bvh_[v82 + 3u];
							let v92 = (v91.w | (v90.w << 3u));
							let v93 = max(max((bitcast<f32>(v90.x) - v37), ((v37 - bitcast<f32>(v91.x)) + 0f)), 0f);
							let v94 = max(max((bitcast<f32>(v90.y) - v38), ((v38 - bitcast<f32>(v91.y)) + 0f)), 0f);
							let v95 = max(max((bitcast<f32>(v90.z) - v39), ((v39 - bitcast<f32>(v91.z)) + 0f)), 0f);
							let v96 = (((v93 * v93) + (v94 * v94)) + (v95 * v95));
							let v97 = (v89 <= v96);
							let v98 = select(v89, v96, v97);
							let v99 = select(v92, v85, v97);
							let v100 = select(v96, v89, v97);
							var v101 = v80;
							if (v98 < v50) {
								stack[v80 * 2u + 64u] = select(v85, v92, v97);
								stack[v80 * 2u + 65u] = bitcast<u32>(v98);
								v101 = (v80 + 1u);
							}
							let v102 = (v100 < v50);
							let v103 = (v99 & 7u);
							if (!(v102 & (v103 == 0u))) {
								v76 = v101;
								v77 = v102;
								v78 = v103;
								v79 = v99;
								break;
							}
							else {
								v74 = v101;
								v75 = v99;
								continue;
							}
						}
						v70 = v79;
						v71 = v76;
						v72 = v77;
						v73 = v78;
					}
					var v104 = v64;
					if (v72 & (v73 != 0u)) {
						let v105 = v58 + (v70 >> 3u) * 27u;
						var v106 = 0u;
						var v107 = v64;
						var v108 = f32();
						loop {
							let v109 = v106;
							let v110 = v107;
							let v111 = v105 + v109 * 27u;
							let v112 = colliders_[v111 + 21u];
							let v113 = colliders_[v111 + 22u];
							let v114 = (v37 - bitcast<f32>(v112.w));
							let v115 = (v38 - bitcast<f32>(v113.x));
							let v116 = (v39 - bitcast<f32>(v113.y));
							let v117 = colliders_[v111 + 19u];
							let v118 = colliders_[v111 + 20u];
							let v119 = (((v114 * bitcast<f32>(v117.z)) + (v115 * bitcast<f32>(v117.w))) + (v116 * bitcast<f32>(v118.x)));
							let v120 = (((v114 * bitcast<f32>(v118.y)) + (v115 * bitcast<f32>(v118.z))) + (v116 * bitcast<f32>(v118.w)));
							let v121 = (((v114 * bitcast<f32>(v112.x)) + (v115 * bitcast<f32>(v112.y))) + (v116 * bitcast<f32>(v112.z)));
							let v122 = colliders_[v111 + 4u];
							var v123 = f32();
							var v124 = true;
							if (v122.x != 5u) {
								let v125 = colliders_[v111 + 4u];
								let v126 = bitcast<f32>(v125.y);
								let v127 = bitcast<f32>(v125.z);
								let v128 = bitcast<f32>(v125.w);
								var v129 = f32();
								var v130 = false;
								var v131 = true;
								if (i32(v122.x) >= i32(2u)) {
									var v132 = f32();
									var v133 = false;
									var v134 = true;
									if (i32(v122.x) >= i32(3u)) {
										var v135 = f32();
										var v136 = true;
										if (v122.x == 3u) {
											let v137 = (v120 - min(max(v120, (v126 - v127)), (v127 - v126)));
											v135 = (sqrt(((v121 * v121) + ((v119 * v119) + (v137 * v137)))) - v126);
											v136 = false;
										}
										v132 = v135;
										v133 = v136;
										v134 = false;
									}
									var v138 = v132;
									if v134 {
										let v139 = (abs(sqrt(((v119 * v119) + (v121 * v121)))) - v126);
										let v140 = (abs(v120) - v127);
										let v141 = max(v139, 0f);
										let v142 = max(v140, 0f);
										let v143 = sqrt(((v141 * v141) + (v142 * v142)));
										var v144 = v143;
										if (!(v143 > 1e-12f)) {
											v144 = select(v140, select((-1e+30f), v139, (v139 >= (-1e+30f))), ((!(v140 >= v139)) | (!(v140 >= (-1e+30f)))));
										}
										v138 = v144;
									}
									v129 = v138;
									v130 = v133;
									v131 = false;
								}
								var v145 = v129;
								var v146 = false;
								var v147 = v130;
								if v131 {
									var v148 = f32();
									var v149 = true;
									if (i32(v122.x) >= i32(1u)) {
										let v150 = (abs(v119) - v126);
										let v151 = (abs(v120) - v127);
										let v152 = (abs(v121) - v128);
										let v153 = max(v150, 0f);
										let v154 = max(v151, 0f);
										let v155 = max(v152, 0f);
										let v156 = sqrt((((v153 * v153) + (v154 * v154)) + (v155 * v155)));
										var v157 = v156;
										if (!(v156 > 1e-12f)) {
											v157 = select(v151, select(v152, v150, (v150 >= v152)), select((!(v151 >= v152)), true, (!(v151 >= v150))));
										}
										v148 = v157;
										v149 = false;
									}
									var v158 = false;
									var v159 = v130;
									if v149 {
										v158 = true;
										v159 = (v122.x != 0u);
									}
									v145 = v148;
									v146 = v158;
									v147 = v159;
								}
								var v160 = v145;
								var v161 = v146;
								if v147 {
									v160 = (((v119 * v126) + (v120 * v127)) + (v121 * v128));
									v161 = false;
								}
								var v162 = v160;
								if v161 {
									v162 = (sqrt((((v119 * v119) + (v120 * v120)) + (v121 * v121))) - v126);
								}
								v123 = v162;
								v124 = false;
							}
							var v163 = v123;
							if v124 {
								let v164 = colliders_[v111 + 5u];
								let v165 = bitcast<f32>(v164.x);
								let v166 = bitcast<f32>(v164.y);
								let v167 = bitcast<f32>(v164.z);
								let v168 = bitcast<f32>(v164.w);
								let v169 = colliders_[v111 + 6u];
								let v170 = bitcast<f32>(v169.x);
								let v171 = bitcast<f32>(v169.y);
								let v172 = bitcast<f32>(v169.z);
								let v173 = bitcast<f32>(v169.w);
								let v174 = colliders_[v111 + 7u];
								let v175 = bitcast<f32>(v174.x);
								let v176 = colliders_[v111 + 9u];
								let v177 = bitcast<f32>(v176.z);
								let v178 = bitcast<f32>(v176.w);
								let v179 = colliders_[v111 + 10u];
								let v180 = bitcast<f32>(v179.x);
								let v181 = colliders_[v111 + 8u];
								let v182 = colliders_[v111 + 2u];
								let v183 = select(0f, (bitcast<f32>(v182.w) + 0f), (bitcast<f32>(v182.z) > 0f));
								let v184 = ((v121 * bitcast<f32>(v181.w)) + ((v120 * bitcast<f32>(v181.x)) + (v119 * bitcast<f32>(v174.y))));
								let v185 = ((v121 * bitcast<f32>(v176.x)) + ((v120 * bitcast<f32>(v181.y)) + (v119 * bitcast<f32>(v174.z))));
								let v186 = ((v121 * bitcast<f32>(v176.y)) + ((v120 * bitcast<f32>(v181.z)) + (v119 * bitcast<f32>(v174.w))));
								let v187 = colliders_[v111 + 3u];
								let v188 = colliders_[v111];
								let v189 = v188.x + (v187.x * u32(min(max((bitcast<f32>(v187.y) * v183), 0f), 7f))) * 2u;
								let v190 = pool_[v189];
								let v191 = pool_[v189 + 1u];
								let v192 = (v177 * max(max((bitcast<f32>(v190.x) - v184), ((v184 - bitcast<f32>(v191.x)) + 0f)), 0f));
								let v193 = (v178 * max(max((bitcast<f32>(v190.y) - v185), ((v185 - bitcast<f32>(v191.y)) + 0f)), 0f));
								let v194 = (v180 * max(max((bitcast<f32>(v190.z) - v186), ((v186 - bitcast<f32>(v191.z)) + 0f)), 0f));
								let v195 = (!(v183 == 0f));
								var v196 = false;
								var v197 = v50;
								var v198 = false;
								var v199 = (((v192 * v192) + (v193 * v193)) + (v194 * v194));
								var v200 = (v191.w | (v190.w << 3u));
								var v201 = 3e+38f;
								var v202 = 0u;
								var v203 = bool();
								var v204 = f32();
								var v205 = bool();
								var v206 = f32();
								loop {
									let v207 = v196;
									let v208 = v197;
									let v209 = v198;
									let v210 = v199;
									let v211 = v200;
									let v212 = v201;
									let v213 = v202;
									let v214 = (v210 < v208);
									let v215 = (v211 & 7u);
									var v216 = v210;
									var v217 = v211;
									var v218 = v212;
									var v219 = v213;
									var v220 = v214;
									var v221 = v215;
									if (v214 & (v215 == 0u)) {
										var v222 = v213;
										var v223 = v212;
										var v224 = v211;
										var v225 = f32();
										var v226 = u32();
										var v227 = bool();
										var v228 = u32();
										var v229 = u32();
										var v230 = f32();
										loop {
											let v231 = v222;
											let v232 = v223;
											let v233 = v224;
											let v234 = v189 + (v233 >> 3u) * 2u;
											let v235 = pool_[v234];
											let v236 = pool_[v234 + 1u];
											let v237 = (v236.w | (v235.w << 3u));
											let v238 = (v177 * max(max((bitcast<f32>(v235.x) - v184), ((v184 - bitcast<f32>(v236.x)) + 0f)), 0f));
											let v239 = (v178 * max(max((bitcast<f32>(v235.y) - v185), ((v185 - bitcast<f32>(v236.y)) + 0f)), 0f));
											let v240 = (v180 * max(max((bitcast<f32>(v235.z) - v186), ((v186 - bitcast<f32>(v236.z)) + 0f)), 0f));
											let v241 = (((v238 * v238) + (v239 * v239)) + (v240 * v240));
											let v242 = pool_[v234 + 2u];
											let v243 = pool_[v234 + 3u];
											let v244 = (v243.w | (v242.w << 3u));
											let v245 = (v177 * max(max((bitcast<f32>(v242.x) - v184), ((v184 - bitcast<f32>(v243.x)) + 0f)), 0f));
											let v246 = (v178 * max(max((bitcast<f32>(v242.y) - v185), ((v185 - bitcast<f32>(v243.y)) + 0f)), 0f));
											let v247 = (v180 * max(max((bitcast<f32>(v242.z) - v186), ((v186 - bitcast<f32>(v243.z)) + 0f)), 0f));
											let v248 = (((v245 * v245) + (v246 * v246)) + (v247 * v247));
											let v249 = (v241 <= v248);
											let v250 = select(v241, v248, v249);
											let v251 = select(v244, v237, v249);
											let v252 = select(v248, v241, v249);
											var v253 = f32();
											var v254 = true;
											if (!(v250 < v208)) {
												v253 = min(v250, v232);
												v254 = false;
											}
											var v255 = v253;
											var v256 = v231;
											if v254 {
												stack[v231 * 2u] = select(v237, v244, v249);
												stack[v231 * 2u + 1u] = bitcast<u32>(v250);
												v255 = v232;
												v256 = (v231 + 1u);
											}
											let v257 = (v252 < v208);
											let v258 = (v251 & 7u);
											if (!(v257 & (v258 == 0u))) {
												v225 = v255;
												v226 = v256;
												v227 = v257;
												v228 = v258;
												v229 = v251;
												v230 = v252;
												break;
											}
											else {
												v222 = v256;
												v223 = v255;
												v224 = v251;
												continue;
											}
										}
										v216 = v230;
										v217 = v229;
										v218 = v225;
										v219 = v226;
										v220 = v227;
										v221 = v228;
									}
									var v259 = f32();
									var v260 = true;
									if (!v220) {
										v259 = min(v216, v218);
										v260 = false;
									}
									var v261 = v207;
									var v262 = v208;
									var v263 = v209;
									var v264 = v259;
									if v260 {
										var v265 = v209;
										var v266 = v208;
										var v267 = v207;
										if (v221 != 0u) {
											let v268 = (v217 >> 3u);
											let v269 = colliders_[v111];
											var v270 = 0u;
											var v271 = v208;
											var v272 = v207;
											var v273 = bool();
											var v274 = f32();
											loop {
												let v275 = v270;
												let v276 = v271;
												let v277 = v272;
												let v278 = ((v275 + v268) * 3u);
												let v279 = v269.z + v278;
												let v280 = pool_[v279];
												let v281 = bitcast<f32>(v280.x);
												let v282 = bitcast<f32>(v280.y);
												let v283 = bitcast<f32>(v280.z);
												let v284 = pool_[v279 + 1u];
												let v285 = bitcast<f32>(v284.x);
												let v286 = bitcast<f32>(v284.y);
												let v287 = bitcast<f32>(v284.z);
												let v288 = pool_[v279 + 2u];
												let v289 = bitcast<f32>(v288.x);
												let v290 = bitcast<f32>(v288.y);
												let v291 = bitcast<f32>(v288.z);
												var v292 = v281;
												var v293 = v282;
												var v294 = v283;
												var v295 = v285;
												var v296 = v286;
												var v297 = v287;
												var v298 = v289;
												var v299 = v290;
												var v300 = v291;
												if v195 {
													let v301 = colliders_[v111 + 2u];
													let v302 = v301.x + v278;
													let v303 = pool_[v302];
													let v304 = pool_[v302 + 1u];
													let v305 = pool_[v302 + 2u];
													v292 = (v281 - (v183 * bitcast<f32>(v303.x)));
													v293 = (v282 - (v183 * bitcast<f32>(v303.y)));
													v294 = (v283 - (v183 * bitcast<f32>(v303.z)));
													v295 = (v285 - (v183 * bitcast<f32>(v304.x)));
													v296 = (v286 - (v183 * bitcast<f32>(v304.y)));
													v297 = (v287 - (v183 * bitcast<f32>(v304.z)));
													v298 = (v289 - (v183 * bitcast<f32>(v305.x)));
													v299 = (v290 - (v183 * bitcast<f32>(v305.y)));
													v300 = (v291 - (v183 * bitcast<f32>(v305.z)));
												}
												let v306 = (v292 - v184);
												let v307 = (v293 - v185);
												let v308 = (v294 - v186);
												let v309 = (v295 - v184);
												let v310 = (v296 - v185);
												let v311 = (v297 - v186);
												let v312 = (v298 - v184);
												let v313 = (v299 - v185);
												let v314 = (v300 - v186);
												let v315 = (v177 * max(max(min(min(v306, v309), v312), (0f - max(max(v306, v309), v312))), 0f));
												let v316 = (v178 * max(max(min(min(v307, v310), v313), (0f - max(max(v307, v310), v313))), 0f));
												let v317 = (v180 * max(max(min(min(v308, v311), v314), (0f - max(max(v308, v311), v314))), 0f));
												var v318 = v277;
												var v319 = v276;
												if (!((((v315 * v315) + (v316 * v316)) + (v317 * v317)) >= v276)) {
													let v320 = (((v165 * v306) + (v168 * v307)) + (v172 * v308));
													let v321 = (((v166 * v306) + (v170 * v307)) + (v173 * v308));
													let v322 = (((v167 * v306) + (v171 * v307)) + (v175 * v308));
													let v323 = (((v165 * v309) + (v168 * v310)) + (v172 * v311));
													let v324 = (((v166 * v309) + (v170 * v310)) + (v173 * v311));
													let v325 = (((v167 * v309) + (v171 * v310)) + (v175 * v311));
													let v326 = (((v165 * v312) + (v168 * v313)) + (v172 * v314));
													let v327 = (((v166 * v312) + (v170 * v313)) + (v173 * v314));
													let v328 = (((v167 * v312) + (v171 * v313)) + (v175 * v314));
													let v329 = (v323 - v320);
													let v330 = (v324 - v321);
													let v331 = (v325 - v322);
													let v332 = (v326 - v323);
													let v333 = (v327 - v324);
													let v334 = (v328 - v325);
													let v335 = (v320 - v326);
													let v336 = (v321 - v327);
													let v337 = (v322 - v328);
													let v338 = ((v330 * v334) - (v331 * v333));
													let v339 = ((v331 * v332) - (v329 * v334));
													let v340 = ((v329 * v333) - (v330 * v332));
													let v341 = inverseSqrt((((v340 * v340) + ((v338 * v338) + (v339 * v339))) + 1e-30f));
													let v342 = (v338 * v341);
													let v343 = (v339 * v341);
													let v344 = (v340 * v341);
													let v345 = ((v322 * v344) + ((v320 * v342) + (v321 * v343)));
													let v346 = (-v345);
													var v347 = v276;
													var v348 = v277;
													if (!((v345 * v345) >= v276)) {
														let v349 = ((((((v320 * v330) - (v321 * v329)) * v344) + ((((v321 * v331) - (v322 * v330)) * v342) + (((v322 * v329) - (v320 * v331)) * v343))) > 0f) & (((((v323 * v333) - (v324 * v332)) * v344) + ((((v324 * v334) - (v325 * v333)) * v342) + (((v325 * v332) - (v323 * v334)) * v343))) > 0f));
														var v350 = f32();
														var v351 = f32();
														var v352 = f32();
														var v353 = false;
														var v354 = true;
														if (!((((((v326 * v336) - (v327 * v335)) * v344) + ((((v327 * v337) - (v328 * v336)) * v342) + (((v328 * v335) - (v326 * v337)) * v343))) > 0f) & v349)) {
															let v355 = min(max(((-((v322 * v331) + ((v320 * v329) + (v321 * v330)))) / (((v331 * v331) + ((v329 * v329) + (v330 * v330))) + 1e-36f)), 0f), 1f);
															let v356 = (v320 + (v329 * v355));
															let v357 = (v321 + (v330 * v355));
															let v358 = (v322 + (v331 * v355));
															let v359 = min(max(((-((v325 * v334) + ((v323 * v332) + (v324 * v333)))) / (((v334 * v334) + ((v332 * v332) + (v333 * v333))) + 1e-36f)), 0f), 1f);
															let v360 = (v323 + (v332 * v359));
															let v361 = (v324 + (v333 * v359));
															let v362 = (v325 + (v334 * v359));
															let v363 = (((v358 * v358) + ((v356 * v356) + (v357 * v357))) < ((v362 * v362) + ((v360 * v360) + (v361 * v361))));
															let v364 = select(v360, v356, v363);
															let v365 = select(v361, v357, v363);
															let v366 = select(v362, v358, v363);
															let v367 = min(max(((-((v328 * v337) + ((v326 * v335) + (v327 * v336)))) / (((v337 * v337) + ((v335 * v335) + (v336 * v336))) + 1e-36f)), 0f), 1f);
															let v368 = (v326 + (v335 * v367));
															let v369 = (v327 + (v336 * v367));
															let v370 = (v328 + (v337 * v367));
															let v371 = (((v366 * v366) + ((v364 * v364) + (v365 * v365))) < ((v370 * v370) + ((v368 * v368) + (v369 * v369))));
															let v372 = select(v368, v364, v371);
															let v373 = select(v369, v365, v371);
															let v374 = select(v370, v366, v371);
															v350 = (-v374);
															v351 = (-v373);
															v352 = (-v372);
															v353 = (((v374 * v374) + ((v372 * v372) + (v373 * v373))) < v276);
															v354 = false;
														}
														var v375 = v350;
														var v376 = v351;
														var v377 = v352;
														var v378 = v353;
														if v354 {
															v375 = (v344 * v346);
															v376 = (v343 * v346);
															v377 = (v342 * v346);
															v378 = true;
														}
														var v379 = v276;
														var v380 = v277;
														if v378 {
															v379 = (((v377 * v377) + (v376 * v376)) + (v375 * v375));
															v380 = true;
														}
														v347 = v379;
														v348 = v380;
													}
													v318 = v348;
													v319 = v347;
												}
												let v381 = (v275 + 1u);
												if (v381 == v221) {
													v273 = v318;
													v274 = v319;
													break;
												}
												else {
													v270 = v381;
													v271 = v319;
													v272 = v318;
													continue;
												}
											}
											v265 = true;
											v266 = v274;
											v267 = v273;
										}
										v261 = v267;
										v262 = v266;
										v263 = v265;
										v264 = v218;
									}
									var v382 = u32();
									var v383 = u32();
									var v384 = f32();
									var v385 = true;
									if (v219 != 0u) {
										let v386 = (v219 + 4294967295u);
										let v387 = stack[v386 * 2u];
										let v388 = stack[v386 * 2u + 1u];
										v382 = v386;
										v383 = v387;
										v384 = bitcast<f32>(v388);
										v385 = false;
									}
									if v385 {
										v203 = v261;
										v204 = v262;
										v205 = v263;
										v206 = v264;
										break;
									}
									else {
										v196 = v261;
										v197 = v262;
										v198 = v263;
										v199 = v384;
										v200 = v383;
										v201 = v264;
										v202 = v382;
										continue;
									}
								}
								v163 = select(select(max(sqrt(v206), v43), v43, v205), sqrt(v204), v203);
							}
							var v389 = v110;
							if (!(v163 >= v43)) {
								var v390 = v110;
								if (abs(v163) < abs(v110)) {
									v390 = v163;
								}
								v389 = v390;
							}
							let v391 = (v109 + 1u);
							if (v391 == v73) {
								v108 = v389;
								break;
							}
							else {
								v106 = v391;
								v107 = v389;
								continue;
							}
						}
						v104 = v108;
					}
					var v392 = u32();
					var v393 = u32();
					var v394 = f32();
					var v395 = true;
					if (v71 != 0u) {
						let v396 = (v71 + 4294967295u);
						let v397 = stack[v396 * 2u + 64u];
						let v398 = stack[v396 * 2u + 65u];
						v392 = v396;
						v393 = v397;
						v394 = bitcast<f32>(v398);
						v395 = false;
					}
					if v395 {
						v63 = v104;
						break;
					}
					else {
						v59 = v104;
						v60 = v394;
						v61 = v393;
						v62 = v392;
						continue;
					}
				}
				v51 = v63;
			}
			v46 = v51;
		}
		let v399 = (v46 < v43);
		let v400 = (!v399);
		let v401 = (v11.z == 0u);
		let v402 = (!v401);
		var v403 = true;
		if v401 {
			var v404 = false;
			if v400 {
				let v405 = (bitcast<f32>(signature_[0u].z) * 0.45f);
				let v406 = bitcast<f32>(signature_[1u].y);
				var v407 = true;
				if (signature_[8u].z != 0u) {
					let v408 = bitcast<f32>(signature_[6u].z);
					let v409 = bitcast<f32>(signature_[6u].w);
					let v410 = bitcast<f32>(signature_[7u].x);
					let v411 = (((v408 * v408) + (v409 * v409)) + (v410 * v410));
					var v412 = f32();
					var v413 = f32();
					var v414 = f32();
					var v415 = f32();
					var v416 = f32();
					var v417 = f32();
					var v418 = f32();
					var v419 = f32();
					var v420 = f32();
					var v421 = true;
					if (!((abs(v406) * v411) < 1e-20f)) {
						let v422 = sqrt(v411);
						let v423 = (v422 * (-v406));
						let v424 = (1f / v422);
						let v425 = (v408 * v424);
						let v426 = (v409 * v424);
						let v427 = (v410 * v424);
						let v428 = (abs(v423) < 0.03f);
						var v429 = f32();
						var v430 = true;
						if (!v428) {
							v429 = sin(v423);
							v430 = false;
						}
						var v431 = v429;
						if v430 {
							v431 = (v423 * (1f - ((v423 * v423) / 6f)));
						}
						let v432 = select((1f - cos(v423)), (v423 * (v431 * 0.5f)), v428);
						let v433 = bitcast<f32>(signature_[2u].w);
						let v434 = bitcast<f32>(signature_[3u].x);
						let v435 = bitcast<f32>(signature_[3u].y);
						let v436 = ((v426 * v435) - (v427 * v434));
						let v437 = ((v427 * v433) - (v425 * v435));
						let v438 = ((v425 * v434) - (v426 * v433));
						let v439 = bitcast<f32>(signature_[3u].z);
						let v440 = bitcast<f32>(signature_[3u].w);
						let v441 = bitcast<f32>(signature_[4u].x);
						let v442 = ((v426 * v441) - (v427 * v440));
						let v443 = ((v427 * v439) - (v425 * v441));
						let v444 = ((v425 * v440) - (v426 * v439));
						let v445 = bitcast<f32>(signature_[4u].y);
						let v446 = bitcast<f32>(signature_[4u].z);
						let v447 = bitcast<f32>(signature_[4u].w);
						let v448 = ((v426 * v447) - (v427 * v446));
						let v449 = ((v427 * v445) - (v425 * v447));
						let v450 = ((v425 * v446) - (v426 * v445));
						v412 = ((v447 + (v431 * v450)) + (v432 * ((v425 * v449) - (v426 * v448))));
						v413 = ((v446 + (v431 * v449)) + (v432 * ((v427 * v448) - (v425 * v450))));
						v414 = ((v445 + (v431 * v448)) + (v432 * ((v426 * v450) - (v427 * v449))));
						v415 = ((v441 + (v431 * v444)) + (v432 * ((v425 * v443) - (v426 * v442))));
						v416 = ((v440 + (v431 * v443)) + (v432 * ((v427 * v442) - (v425 * v444))));
						v417 = ((v439 + (v431 * v442)) + (v432 * ((v426 * v444) - (v427 * v443))));
						v418 = ((v433 + (v431 * v436)) + (v432 * ((v426 * v438) - (v427 * v437))));
						v419 = ((v434 + (v431 * v437)) + (v432 * ((v427 * v436) - (v425 * v438))));
						v420 = ((v435 + (v431 * v438)) + (v432 * ((v425 * v437) - (v426 * v436))));
						v421 = false;
					}
					var v451 = v420;
					var v452 = v419;
					var v453 = v418;
					var v454 = v417;
					var v455 = v416;
					var v456 = v415;
					var v457 = v414;
					var v458 = v413;
					var v459 = v412;
					if v421 {
						v451 = bitcast<f32>(signature_[3u].y);
						v452 = bitcast<f32>(signature_[3u].x);
						v453 = bitcast<f32>(signature_[2u].w);
						v454 = bitcast<f32>(signature_[3u].z);
						v455 = bitcast<f32>(signature_[3u].w);
						v456 = bitcast<f32>(signature_[4u].x);
						v457 = bitcast<f32>(signature_[4u].y);
						v458 = bitcast<f32>(signature_[4u].z);
						v459 = bitcast<f32>(signature_[4u].w);
					}
					let v460 = (v37 - (bitcast<f32>(signature_[5u].x) - (v406 * bitcast<f32>(signature_[5u].w))));
					let v461 = (v38 - (bitcast<f32>(signature_[5u].y) - (v406 * bitcast<f32>(signature_[6u].x))));
					let v462 = (v39 - (bitcast<f32>(signature_[5u].z) - (v406 * bitcast<f32>(signature_[6u].y))));
					let v463 = ((abs((((v453 * v460) + (v452 * v461)) + (v451 * v462))) <= max((bitcast<f32>(signature_[7u].y) - v405), 0f)) & (abs((((v454 * v460) + (v455 * v461)) + (v456 * v462))) <= max((bitcast<f32>(signature_[7u].z) - v405), 0f)));
					v407 = ((abs((((v457 * v460) + (v458 * v461)) + (v459 * v462))) <= max((bitcast<f32>(signature_[7u].w) - v405), 0f)) & v463);
				}
				v404 = v407;
			}
			v403 = v404;
		}
		var v464 = 0u;
		var v465 = 0f;
		var v466 = 0f;
		var v467 = 0f;
		if v403 {
			var v468 = (!v40);
			if (!select(v399, true, v40)) {
				let v469 = bitcast<f32>(signature_[1u].y);
				let v470 = (signature_[8u].z != 0u);
				var v471 = true;
				if v470 {
					let v472 = bitcast<f32>(signature_[6u].z);
					let v473 = bitcast<f32>(signature_[6u].w);
					let v474 = bitcast<f32>(signature_[7u].x);
					let v475 = (((v472 * v472) + (v473 * v473)) + (v474 * v474));
					var v476 = f32();
					var v477 = f32();
					var v478 = f32();
					var v479 = f32();
					var v480 = f32();
					var v481 = f32();
					var v482 = f32();
					var v483 = f32();
					var v484 = f32();
					var v485 = true;
					if (!((abs(v469) * v475) < 1e-20f)) {
						let v486 = sqrt(v475);
						let v487 = (v486 * (-v469));
						let v488 = (1f / v486);
						let v489 = (v472 * v488);
						let v490 = (v473 * v488);
						let v491 = (v474 * v488);
						let v492 = (abs(v487) < 0.03f);
						var v493 = f32();
						var v494 = true;
						if (!v492) {
							v493 = sin(v487);
							v494 = false;
						}
						var v495 = v493;
						if v494 {
							v495 = (v487 * (1f - ((v487 * v487) / 6f)));
						}
						let v496 = select((1f - cos(v487)), (v487 * (v495 * 0.5f)), v492);
						let v497 = bitcast<f32>(signature_[2u].w);
						let v498 = bitcast<f32>(signature_[3u].x);
						let v499 = bitcast<f32>(signature_[3u].y);
						let v500 = ((v490 * v499) - (v491 * v498));
						let v501 = ((v491 * v497) - (v489 * v499));
						let v502 = ((v489 * v498) - (v490 * v497));
						let v503 = bitcast<f32>(signature_[3u].z);
						let v504 = bitcast<f32>(signature_[3u].w);
						let v505 = bitcast<f32>(signature_[4u].x);
						let v506 = ((v490 * v505) - (v491 * v504));
						let v507 = ((v491 * v503) - (v489 * v505));
						let v508 = ((v489 * v504) - (v490 * v503));
						let v509 = bitcast<f32>(signature_[4u].y);
						let v510 = bitcast<f32>(signature_[4u].z);
						let v511 = bitcast<f32>(signature_[4u].w);
						let v512 = ((v490 * v511) - (v491 * v510));
						let v513 = ((v491 * v509) - (v489 * v511));
						let v514 = ((v489 * v510) - (v490 * v509));
						v476 = ((v511 + (v495 * v514)) + (v496 * ((v489 * v513) - (v490 * v512))));
						v477 = ((v510 + (v495 * v513)) + (v496 * ((v491 * v512) - (v489 * v514))));
						v478 = ((v509 + (v495 * v512)) + (v496 * ((v490 * v514) - (v491 * v513))));
						v479 = ((v505 + (v495 * v508)) + (v496 * ((v489 * v507) - (v490 * v506))));
						v480 = ((v504 + (v495 * v507)) + (v496 * ((v491 * v506) - (v489 * v508))));
						v481 = ((v503 + (v495 * v506)) + (v496 * ((v490 * v508) - (v491 * v507))));
						v482 = ((v497 + (v495 * v500)) + (v496 * ((v490 * v502) - (v491 * v501))));
						v483 = ((v498 + (v495 * v501)) + (v496 * ((v491 * v500) - (v489 * v502))));
						v484 = ((v499 + (v495 * v502)) + (v496 * ((v489 * v501) - (v490 * v500))));
						v485 = false;
					}
					var v515 = v484;
					var v516 = v483;
					var v517 = v482;
					var v518 = v481;
					var v519 = v480;
					var v520 = v479;
					var v521 = v478;
					var v522 = v477;
					var v523 = v476;
					if v485 {
						v515 = bitcast<f32>(signature_[3u].y);
						v516 = bitcast<f32>(signature_[3u].x);
						v517 = bitcast<f32>(signature_[2u].w);
						v518 = bitcast<f32>(signature_[3u].z);
						v519 = bitcast<f32>(signature_[3u].w);
						v520 = bitcast<f32>(signature_[4u].x);
						v521 = bitcast<f32>(signature_[4u].y);
						v522 = bitcast<f32>(signature_[4u].z);
						v523 = bitcast<f32>(signature_[4u].w);
					}
					let v524 = (v37 - (bitcast<f32>(signature_[5u].x) - (v469 * bitcast<f32>(signature_[5u].w))));
					let v525 = (v38 - (bitcast<f32>(signature_[5u].y) - (v469 * bitcast<f32>(signature_[6u].x))));
					let v526 = (v39 - (bitcast<f32>(signature_[5u].z) - (v469 * bitcast<f32>(signature_[6u].y))));
					let v527 = ((abs((((v517 * v524) + (v516 * v525)) + (v515 * v526))) <= max((bitcast<f32>(signature_[7u].y) - v43), 0f)) & (abs((((v518 * v524) + (v519 * v525)) + (v520 * v526))) <= max((bitcast<f32>(signature_[7u].z) - v43), 0f)));
					v471 = ((abs((((v521 * v524) + (v522 * v525)) + (v523 * v526))) <= max((bitcast<f32>(signature_[7u].w) - v43), 0f)) & v527);
				}
				var v528 = true;
				if v470 {
					let v529 = bitcast<f32>(signature_[6u].z);
					let v530 = bitcast<f32>(signature_[6u].w);
					let v531 = bitcast<f32>(signature_[7u].x);
					let v532 = (((v529 * v529) + (v530 * v530)) + (v531 * v531));
					var v533 = f32();
					var v534 = f32();
					var v535 = f32();
					var v536 = f32();
					var v537 = f32();
					var v538 = f32();
					var v539 = f32();
					var v540 = f32();
					var v541 = f32();
					var v542 = true;
					if (!((abs(v469) * v532) < 1e-20f)) {
						let v543 = sqrt(v532);
						let v544 = (v543 * (-v469));
						let v545 = (1f / v543);
						let v546 = (v529 * v545);
						let v547 = (v530 * v545);
						let v548 = (v531 * v545);
						let v549 = (abs(v544) < 0.03f);
						var v550 = f32();
						var v551 = true;
						if (!v549) {
							v550 = sin(v544);
							v551 = false;
						}
						var v552 = v550;
						if v551 {
							v552 = (v544 * (1f - ((v544 * v544) / 6f)));
						}
						let v553 = select((1f - cos(v544)), (v544 * (v552 * 0.5f)), v549);
						let v554 = bitcast<f32>(signature_[2u].w);
						let v555 = bitcast<f32>(signature_[3u].x);
						let v556 = bitcast<f32>(signature_[3u].y);
						let v557 = ((v547 * v556) - (v548 * v555));
						let v558 = ((v548 * v554) - (v546 * v556));
						let v559 = ((v546 * v555) - (v547 * v554));
						let v560 = bitcast<f32>(signature_[3u].z);
						let v561 = bitcast<f32>(signature_[3u].w);
						let v562 = bitcast<f32>(signature_[4u].x);
						let v563 = ((v547 * v562) - (v548 * v561));
						let v564 = ((v548 * v560) - (v546 * v562));
						let v565 = ((v546 * v561) - (v547 * v560));
						let v566 = bitcast<f32>(signature_[4u].y);
						let v567 = bitcast<f32>(signature_[4u].z);
						let v568 = bitcast<f32>(signature_[4u].w);
						let v569 = ((v547 * v568) - (v548 * v567));
						let v570 = ((v548 * v566) - (v546 * v568));
						let v571 = ((v546 * v567) - (v547 * v566));
						v533 = ((v568 + (v552 * v571)) + (v553 * ((v546 * v570) - (v547 * v569))));
						v534 = ((v567 + (v552 * v570)) + (v553 * ((v548 * v569) - (v546 * v571))));
						v535 = ((v566 + (v552 * v569)) + (v553 * ((v547 * v571) - (v548 * v570))));
						v536 = ((v562 + (v552 * v565)) + (v553 * ((v546 * v564) - (v547 * v563))));
						v537 = ((v561 + (v552 * v564)) + (v553 * ((v548 * v563) - (v546 * v565))));
						v538 = ((v560 + (v552 * v563)) + (v553 * ((v547 * v565) - (v548 * v564))));
						v539 = ((v554 + (v552 * v557)) + (v553 * ((v547 * v559) - (v548 * v558))));
						v540 = ((v555 + (v552 * v558)) + (v553 * ((v548 * v557) - (v546 * v559))));
						v541 = ((v556 + (v552 * v559)) + (v553 * ((v546 * v558) - (v547 * v557))));
						v542 = false;
					}
					var v572 = v541;
					var v573 = v540;
					var v574 = v539;
					var v575 = v538;
					var v576 = v537;
					var v577 = v536;
					var v578 = v535;
					var v579 = v534;
					var v580 = v533;
					if v542 {
						v572 = bitcast<f32>(signature_[3u].y);
						v573 = bitcast<f32>(signature_[3u].x);
						v574 = bitcast<f32>(signature_[2u].w);
						v575 = bitcast<f32>(signature_[3u].z);
						v576 = bitcast<f32>(signature_[3u].w);
						v577 = bitcast<f32>(signature_[4u].x);
						v578 = bitcast<f32>(signature_[4u].y);
						v579 = bitcast<f32>(signature_[4u].z);
						v580 = bitcast<f32>(signature_[4u].w);
					}
					let v581 = (v37 - (bitcast<f32>(signature_[5u].x) - (v469 * bitcast<f32>(signature_[5u].w))));
					let v582 = (v38 - (bitcast<f32>(signature_[5u].y) - (v469 * bitcast<f32>(signature_[6u].x))));
					let v583 = (v39 - (bitcast<f32>(signature_[5u].z) - (v469 * bitcast<f32>(signature_[6u].y))));
					let v584 = ((abs((((v574 * v581) + (v573 * v582)) + (v572 * v583))) <= max((v43 + bitcast<f32>(signature_[7u].y)), 0f)) & (abs((((v575 * v581) + (v576 * v582)) + (v577 * v583))) <= max((v43 + bitcast<f32>(signature_[7u].z)), 0f)));
					v528 = ((abs((((v578 * v581) + (v579 * v582)) + (v580 * v583))) <= max((v43 + bitcast<f32>(signature_[7u].w)), 0f)) & v584);
				}
				var v585 = true;
				if (!(v471 != v528)) {
					let v586 = fill_[v7 + 4u];
					var v587 = f32();
					var v588 = true;
					if (v586.x != 5u) {
						let v589 = fill_[v7 + 4u];
						let v590 = bitcast<f32>(v589.y);
						let v591 = bitcast<f32>(v589.z);
						let v592 = bitcast<f32>(v589.w);
						var v593 = f32();
						var v594 = false;
						var v595 = true;
						if (i32(v586.x) >= i32(2u)) {
							var v596 = f32();
							var v597 = false;
							var v598 = true;
							if (i32(v586.x) >= i32(3u)) {
								var v599 = f32();
								var v600 = true;
								if (v586.x == 3u) {
									let v601 = (v20 - min(max(v20, (v590 - v591)), (v591 - v590)));
									v599 = (sqrt(((v21 * v21) + ((v19 * v19) + (v601 * v601)))) - v590);
									v600 = false;
								}
								v596 = v599;
								v597 = v600;
								v598 = false;
							}
							var v602 = v596;
							if v598 {
								let v603 = (abs(sqrt(((v19 * v19) + (v21 * v21)))) - v590);
								let v604 = (abs(v20) - v591);
								let v605 = max(v603, 0f);
								let v606 = max(v604, 0f);
								let v607 = sqrt(((v605 * v605) + (v606 * v606)));
								var v608 = v607;
								if (!(v607 > 1e-12f)) {
									v608 = select(v604, select((-1e+30f), v603, (v603 >= (-1e+30f))), ((!(v604 >= v603)) | (!(v604 >= (-1e+30f)))));
								}
								v602 = v608;
							}
							v593 = v602;
							v594 = v597;
							v595 = false;
						}
						var v609 = v593;
						var v610 = false;
						var v611 = v594;
						if v595 {
							var v612 = f32();
							var v613 = true;
							if (i32(v586.x) >= i32(1u)) {
								let v614 = (abs(v19) - v590);
								let v615 = (abs(v20) - v591);
								let v616 = (abs(v21) - v592);
								let v617 = max(v614, 0f);
								let v618 = max(v615, 0f);
								let v619 = max(v616, 0f);
								let v620 = sqrt((((v617 * v617) + (v618 * v618)) + (v619 * v619)));
								var v621 = v620;
								if (!(v620 > 1e-12f)) {
									v621 = select(v615, select(v616, v614, (v614 >= v616)), select((!(v615 >= v616)), true, (!(v615 >= v614))));
								}
								v612 = v621;
								v613 = false;
							}
							var v622 = false;
							var v623 = v594;
							if v613 {
								v622 = true;
								v623 = (v586.x != 0u);
							}
							v609 = v612;
							v610 = v622;
							v611 = v623;
						}
						var v624 = v609;
						var v625 = v610;
						if v611 {
							v624 = (((v19 * v590) + (v20 * v591)) + (v21 * v592));
							v625 = false;
						}
						var v626 = v624;
						if v625 {
							v626 = (sqrt((((v19 * v19) + (v20 * v20)) + (v21 * v21))) - v590);
						}
						v587 = v626;
						v588 = false;
					}
					var v627 = v587;
					if v588 {
						let v628 = fill_[v7 + 5u];
						let v629 = bitcast<f32>(v628.x);
						let v630 = bitcast<f32>(v628.y);
						let v631 = bitcast<f32>(v628.z);
						let v632 = bitcast<f32>(v628.w);
						let v633 = fill_[v7 + 6u];
						let v634 = bitcast<f32>(v633.x);
						let v635 = bitcast<f32>(v633.y);
						let v636 = bitcast<f32>(v633.z);
						let v637 = bitcast<f32>(v633.w);
						let v638 = fill_[v7 + 7u];
						let v639 = bitcast<f32>(v638.x);
						let v640 = fill_[v7 + 9u];
						let v641 = bitcast<f32>(v640.z);
						let v642 = bitcast<f32>(v640.w);
						let v643 = fill_[v7 + 10u];
						let v644 = bitcast<f32>(v643.x);
						let v645 = fill_[v7 + 8u];
						let v646 = fill_[v7 + 2u];
						let v647 = select(0f, (bitcast<f32>(v646.w) + 0f), (bitcast<f32>(v646.z) > 0f));
						let v648 = ((v21 * bitcast<f32>(v645.w)) + ((v20 * bitcast<f32>(v645.x)) + (v19 * bitcast<f32>(v638.y))));
						let v649 = ((v21 * bitcast<f32>(v640.x)) + ((v20 * bitcast<f32>(v645.y)) + (v19 * bitcast<f32>(v638.z))));
						let v650 = ((v21 * bitcast<f32>(v640.y)) + ((v20 * bitcast<f32>(v645.z)) + (v19 * bitcast<f32>(v638.w))));
						let v651 = fill_[v7 + 3u];
						let v652 = fill_[v7];
						let v653 = v652.x + (v651.x * u32(min(max((bitcast<f32>(v651.y) * v647), 0f), 7f))) * 2u;
						let v654 = pool_[v653];
						let v655 = pool_[v653 + 1u];
						let v656 = (v641 * max(max((bitcast<f32>(v654.x) - v648), ((v648 - bitcast<f32>(v655.x)) + 0f)), 0f));
						let v657 = (v642 * max(max((bitcast<f32>(v654.y) - v649), ((v649 - bitcast<f32>(v655.y)) + 0f)), 0f));
						let v658 = (v644 * max(max((bitcast<f32>(v654.z) - v650), ((v650 - bitcast<f32>(v655.z)) + 0f)), 0f));
						let v659 = (!(v647 == 0f));
						var v660 = false;
						var v661 = (v43 * v43);
						var v662 = false;
						var v663 = (((v656 * v656) + (v657 * v657)) + (v658 * v658));
						var v664 = (v655.w | (v654.w << 3u));
						var v665 = 3e+38f;
						var v666 = 0u;
						var v667 = bool();
						var v668 = f32();
						var v669 = bool();
						var v670 = f32();
						loop {
							let v671 = v660;
							let v672 = v661;
							let v673 = v662;
							let v674 = v663;
							let v675 = v664;
							let v676 = v665;
							let v677 = v666;
							let v678 = (v674 < v672);
							let v679 = (v675 & 7u);
							var v680 = v674;
							var v681 = v675;
							var v682 = v676;
							var v683 = v677;
							var v684 = v678;
							var v685 = v679;
							if (v678 & (v679 == 0u)) {
								var v686 = v677;
								var v687 = v676;
								var v688 = v675;
								var v689 = f32();
								var v690 = u32();
								var v691 = bool();
								var v692 = u32();
								var v693 = u32();
								var v694 = f32();
								loop {
									let v695 = v686;
									let v696 = v687;
									let v697 = v688;
									let v698 = v653 + (v697 >> 3u) * 2u;
									let v699 = pool_[v698];
									let v700 = pool_[v698 + 1u];
									let v701 = (v700.w | (v699.w << 3u));
									let v702 = (v641 * max(max((bitcast<f32>(v699.x) - v648), ((v648 - bitcast<f32>(v700.x)) + 0f)), 0f));
									let v703 = (v642 * max(max((bitcast<f32>(v699.y) - v649), ((v649 - bitcast<f32>(v700.y)) + 0f)), 0f));
									let v704 = (v644 * max(max((bitcast<f32>(v699.z) - v650), ((v650 - bitcast<f32>(v700.z)) + 0f)), 0f));
									let v705 = (((v702 * v702) + (v703 * v703)) + (v704 * v704));
									let v706 = pool_[v698 + 2u];
									let v707 = pool_[v698 + 3u];
									let v708 = (v707.w | (v706.w << 3u));
									let v709 = (v641 * max(max((bitcast<f32>(v706.x) - v648), ((v648 - bitcast<f32>(v707.x)) + 0f)), 0f));
									let v710 = (v642 * max(max((bitcast<f32>(v706.y) - v649), ((v649 - bitcast<f32>(v707.y)) + 0f)), 0f));
									let v711 = (v644 * max(max((bitcast<f32>(v706.z) - v650), ((v650 - bitcast<f32>(v707.z)) + 0f)), 0f));
									let v712 = (((v709 * v709) + (v710 * v710)) + (v711 * v711));
									let v713 = (v705 <= v712);
									let v714 = select(v705, v712, v713);
									let v715 = select(v708, v701, v713);
									let v716 = select(v712, v705, v713);
									var v717 = f32();
									var v718 = true;
									if (!(v714 < v672)) {
										v717 = min(v714, v696);
										v718 = false;
									}
									var v719 = v717;
									var v720 = v695;
									if v718 {
										stack[v695 * 2u] = select(v701, v708, v713);
										stack[v695 * 2u + 1u] = bitcast<u32>(v714);
										v719 = v696;
										v720 = (v695 + 1u);
									}
									let v721 = (v716 < v672);
									let v722 = (v715 & 7u);
									if (!(v721 & (v722 == 0u))) {
										v689 = v719;
										v690 = v720;
										v691 = v721;
										v692 = v722;
										v693 = v715;
										v694 = v716;
										break;
									}
									else {
										v686 = v720;
										v687 = v719;
										v688 = v715;
										continue;
									}
								}
								v680 = v694;
								v681 = v693;
								v682 = v689;
								v683 = v690;
								v684 = v691;
								v685 = v692;
							}
							var v723 = f32();
							var v724 = true;
							if (!v684) {
								v723 = min(v680, v682);
								v724 = false;
							}
							var v725 = v671;
							var v726 = v672;
							var v727 = v673;
							var v728 = v723;
							if v724 {
								var v729 = v673;
								var v730 = v672;
								var v731 = v671;
								if (v685 != 0u) {
									let v732 = (v681 >> 3u);
									let v733 = fill_[v7];
									var v734 = 0u;
									var v735 = v672;
									var v736 = v671;
									var v737 = bool();
									var v738 = f32();
									loop {
										let v739 = v734;
										let v740 = v735;
										let v741 = v736;
										let v742 = ((v739 + v732) * 3u);
										let v743 = v733.z + v742;
										let v744 = pool_[v743];
										let v745 = bitcast<f32>(v744.x);
										let v746 = bitcast<f32>(v744.y);
										let v747 = bitcast<f32>(v744.z);
										let v748 = pool_[v743 + 1u];
										let v749 = bitcast<f32>(v748.x);
										let v750 = bitcast<f32>(v748.y);
										let v751 = bitcast<f32>(v748.z);
										let v752 = pool_[v743 + 2u];
										let v753 = bitcast<f32>(v752.x);
										let v754 = bitcast<f32>(v752.y);
										let v755 = bitcast<f32>(v752.z);
										var v756 = v745;
										var v757 = v746;
										var v758 = v747;
										var v759 = v749;
										var v760 = v750;
										var v761 = v751;
										var v762 = v753;
										var v763 = v754;
										var v764 = v755;
										if v659 {
											let v765 = fill_[v7 + 2u];
											let v766 = v765.x + v742;
											let v767 = pool_[v766];
											let v768 = pool_[v766 + 1u];
											let v769 = pool_[v766 + 2u];
											v756 = (v745 - (v647 * bitcast<f32>(v767.x)));
											v757 = (v746 - (v647 * bitcast<f32>(v767.y)));
											v758 = (v747 - (v647 * bitcast<f32>(v767.z)));
											v759 = (v749 - (v647 * bitcast<f32>(v768.x)));
											v760 = (v750 - (v647 * bitcast<f32>(v768.y)));
											v761 = (v751 - (v647 * bitcast<f32>(v768.z)));
											v762 = (v753 - (v647 * bitcast<f32>(v769.x)));
											v763 = (v754 - (v647 * bitcast<f32>(v769.y)));
											v764 = (v755 - (v647 * bitcast<f32>(v769.z)));
										}
										let v770 = (v756 - v648);
										let v771 = (v757 - v649);
										let v772 = (v758 - v650);
										let v773 = (v759 - v648);
										let v774 = (v760 - v649);
										let v775 = (v761 - v650);
										let v776 = (v762 - v648);
										let v777 = (v763 - v649);
										let v778 = (v764 - v650);
										let v779 = (v641 * max(max(min(min(v770, v773), v776), (0f - max(max(v770, v773), v776))), 0f));
										let v780 = (v642 * max(max(min(min(v771, v774), v777), (0f - max(max(v771, v774), v777))), 0f));
										let v781 = (v644 * max(max(min(min(v772, v775), v778), (0f - max(max(v772, v775), v778))), 0f));
										var v782 = v741;
										var v783 = v740;
										if (!((((v779 * v779) + (v780 * v780)) + (v781 * v781)) >= v740)) {
											let v784 = (((v629 * v770) + (v632 * v771)) + (v636 * v772));
											let v785 = (((v630 * v770) + (v634 * v771)) + (v637 * v772));
											let v786 = (((v631 * v770) + (v635 * v771)) + (v639 * v772));
											let v787 = (((v629 * v773) + (v632 * v774)) + (v636 * v775));
											let v788 = (((v630 * v773) + (v634 * v774)) + (v637 * v775));
											let v789 = (((v631 * v773) + (v635 * v774)) + (v639 * v775));
											let v790 = (((v629 * v776) + (v632 * v777)) + (v636 * v778));
											let v791 = (((v630 * v776) + (v634 * v777)) + (v637 * v778));
											let v792 = (((v631 * v776) + (v635 * v777)) + (v639 * v778));
											let v793 = (v787 - v784);
											let v794 = (v788 - v785);
											let v795 = (v789 - v786);
											let v796 = (v790 - v787);
											let v797 = (v791 - v788);
											let v798 = (v792 - v789);
											let v799 = (v784 - v790);
											let v800 = (v785 - v791);
											let v801 = (v786 - v792);
											let v802 = ((v794 * v798) - (v795 * v797));
											let v803 = ((v795 * v796) - (v793 * v798));
											let v804 = ((v793 * v797) - (v794 * v796));
											let v805 = inverseSqrt((((v804 * v804) + ((v802 * v802) + (v803 * v803))) + 1e-30f));
											let v806 = (v802 * v805);
											let v807 = (v803 * v805);
											let v808 = (v804 * v805);
											let v809 = ((v786 * v808) + ((v784 * v806) + (v785 * v807)));
											let v810 = (-v809);
											var v811 = v740;
											var v812 = v741;
											if (!((v809 * v809) >= v740)) {
												let v813 = ((((((v784 * v794) - (v785 * v793)) * v808) + ((((v785 * v795) - (v786 * v794)) * v806) + (((v786 * v793) - (v784 * v795)) * v807))) > 0f) & (((((v787 * v797) - (v788 * v796)) * v808) + ((((v788 * v798) - (v789 * v797)) * v806) + (((v789 * v796) - (v787 * v798)) * v807))) > 0f));
												var v814 = f32();
												var v815 = f32();
												var v816 = f32();
												var v817 = false;
												var v818 = true;
												if (!((((((v790 * v800) - (v791 * v799)) * v808) + ((((v791 * v801) - (v792 * v800)) * v806) + (((v792 * v799) - (v790 * v801)) * v807))) > 0f) & v813)) {
													let v819 = min(max(((-((v786 * v795) + ((v784 * v793) + (v785 * v794)))) / (((v795 * v795) + ((v793 * v793) + (v794 * v794))) + 1e-36f)), 0f), 1f);
													let v820 = (v784 + (v793 * v819));
													let v821 = (v785 + (v794 * v819));
													let v822 = (v786 + (v795 * v819));
													let v823 = min(max(((-((v789 * v798) + ((v787 * v796) + (v788 * v797)))) / (((v798 * v798) + ((v796 * v796) + (v797 * v797))) + 1e-36f)), 0f), 1f);
													let v824 = (v787 + (v796 * v823));
													let v825 = (v788 + (v797 * v823));
													let v826 = (v789 + (v798 * v823));
													let v827 = (((v822 * v822) + ((v820 * v820) + (v821 * v821))) < ((v826 * v826) + ((v824 * v824) + (v825 * v825))));
													let v828 = select(v824, v820, v827);
													let v829 = select(v825, v821, v827);
													let v830 = select(v826, v822, v827);
													let v831 = min(max(((-((v792 * v801) + ((v790 * v799) + (v791 * v800)))) / (((v801 * v801) + ((v799 * v799) + (v800 * v800))) + 1e-36f)), 0f), 1f);
													let v832 = (v790 + (v799 * v831));
													let v833 = (v791 + (v800 * v831));
													let v834 = (v792 + (v801 * v831));
													let v835 = (((v830 * v830) + ((v828 * v828) + (v829 * v829))) < ((v834 * v834) + ((v832 * v832) + (v833 * v833))));
													let v836 = select(v832, v828, v835);
													let v837 = select(v833, v829, v835);
													let v838 = select(v834, v830, v835);
													v814 = (-v838);
													v815 = (-v837);
													v816 = (-v836);
													v817 = (((v838 * v838) + ((v836 * v836) + (v837 * v837))) < v740);
													v818 = false;
												}
												var v839 = v814;
												var v840 = v815;
												var v841 = v816;
												var v842 = v817;
												if v818 {
													v839 = (v808 * v810);
													v840 = (v807 * v810);
													v841 = (v806 * v810);
													v842 = true;
												}
												var v843 = v740;
												var v844 = v741;
												if v842 {
													v843 = (((v841 * v841) + (v840 * v840)) + (v839 * v839));
													v844 = true;
												}
												v811 = v843;
												v812 = v844;
											}
											v782 = v812;
											v783 = v811;
										}
										let v845 = (v739 + 1u);
										if (v845 == v685) {
											v737 = v782;
											v738 = v783;
											break;
										}
										else {
											v734 = v845;
											v735 = v783;
											v736 = v782;
											continue;
										}
									}
									v729 = true;
									v730 = v738;
									v731 = v737;
								}
								v725 = v731;
								v726 = v730;
								v727 = v729;
								v728 = v682;
							}
							var v846 = u32();
							var v847 = u32();
							var v848 = f32();
							var v849 = true;
							if (v683 != 0u) {
								let v850 = (v683 + 4294967295u);
								let v851 = stack[v850 * 2u];
								let v852 = stack[v850 * 2u + 1u];
								v846 = v850;
								v847 = v851;
								v848 = bitcast<f32>(v852);
								v849 = false;
							}
							if v849 {
								v667 = v725;
								v668 = v726;
								v669 = v727;
								v670 = v728;
								break;
							}
							else {
								v660 = v725;
								v661 = v726;
								v662 = v727;
								v663 = v848;
								v664 = v847;
								v665 = v728;
								v666 = v846;
								continue;
							}
						}
						v627 = select(select(max(sqrt(v670), v43), v43, v669), sqrt(v668), v667);
					}
					v585 = (abs(v627) < v43);
				}
				v468 = v585;
			}
			let v853 = ((v8 * 28u) + 2654435769u);
			let v854 = signature_[15u].x;
			let v855 = state_[v854 + 2u];
			let v856 = fill_[v7 + 4u];
			let v857 = (v856.x != 5u);
			let v858 = bitcast<f32>(signature_[1u].y);
			let v859 = (signature_[8u].z != 0u);
			let v860 = bitcast<f32>(signature_[6u].z);
			let v861 = bitcast<f32>(signature_[6u].w);
			let v862 = bitcast<f32>(signature_[7u].x);
			let v863 = (((v860 * v860) + (v861 * v861)) + (v862 * v862));
			let v864 = (!((abs(v858) * v863) < 1e-20f));
			let v865 = sqrt(v863);
			let v866 = (v865 * (-v858));
			let v867 = (1f / v865);
			let v868 = (v860 * v867);
			let v869 = (v861 * v867);
			let v870 = (v862 * v867);
			let v871 = (abs(v866) < 0.03f);
			let v872 = bitcast<f32>(signature_[2u].w);
			let v873 = bitcast<f32>(signature_[3u].x);
			let v874 = bitcast<f32>(signature_[3u].y);
			let v875 = ((v874 * v869) - (v873 * v870));
			let v876 = ((v872 * v870) - (v874 * v868));
			let v877 = ((v873 * v868) - (v872 * v869));
			let v878 = bitcast<f32>(signature_[3u].z);
			let v879 = bitcast<f32>(signature_[3u].w);
			let v880 = bitcast<f32>(signature_[4u].x);
			let v881 = ((v869 * v880) - (v870 * v879));
			let v882 = ((v878 * v870) - (v868 * v880));
			let v883 = ((v868 * v879) - (v878 * v869));
			let v884 = bitcast<f32>(signature_[4u].y);
			let v885 = bitcast<f32>(signature_[4u].z);
			let v886 = bitcast<f32>(signature_[4u].w);
			let v887 = ((v869 * v886) - (v870 * v885));
			let v888 = ((v870 * v884) - (v868 * v886));
			let v889 = ((v868 * v885) - (v869 * v884));
			let v890 = (bitcast<f32>(signature_[5u].x) - (v858 * bitcast<f32>(signature_[5u].w)));
			let v891 = (bitcast<f32>(signature_[5u].y) - (v858 * bitcast<f32>(signature_[6u].x)));
			let v892 = (bitcast<f32>(signature_[5u].z) - (v858 * bitcast<f32>(signature_[6u].y)));
			let v893 = bitcast<f32>(signature_[7u].y);
			let v894 = bitcast<f32>(signature_[7u].z);
			let v895 = bitcast<f32>(signature_[7u].w);
			let v896 = max(v893, 0f);
			let v897 = max(v894, 0f);
			let v898 = max(v895, 0f);
			let v899 = select(7u, 3u, ((v855.w << 1u) > v855.y));
			let v900 = bitcast<f32>(signature_[0u].z);
			let v901 = (v900 * 0.001f);
			let v902 = bitcast<f32>(signature_[10u].z);
			let v903 = bitcast<f32>(signature_[10u].w);
			let v904 = bitcast<f32>(signature_[11u].x);
			let v905 = bitcast<f32>(signature_[11u].y);
			let v906 = bitcast<f32>(signature_[11u].z);
			let v907 = bitcast<f32>(signature_[11u].w);
			let v908 = (v901 * v901);
			let v909 = signature_[12u].x;
			let v910 = signature_[13u].x;
			let v911 = select(sin(v866), (v866 * (1f - ((v866 * v866) / 6f))), v871);
			let v912 = select((1f - cos(v866)), (v866 * (v911 * 0.5f)), v871);
			let v913 = ((v872 + (v875 * v911)) + (((v869 * v877) - (v870 * v876)) * v912));
			let v914 = ((v873 + (v876 * v911)) + (((v870 * v875) - (v868 * v877)) * v912));
			let v915 = ((v874 + (v877 * v911)) + (((v868 * v876) - (v869 * v875)) * v912));
			let v916 = ((v878 + (v881 * v911)) + (((v869 * v883) - (v870 * v882)) * v912));
			let v917 = ((v879 + (v882 * v911)) + (((v870 * v881) - (v868 * v883)) * v912));
			let v918 = ((v880 + (v883 * v911)) + (((v868 * v882) - (v869 * v881)) * v912));
			let v919 = ((v884 + (v911 * v887)) + (v912 * ((v869 * v889) - (v870 * v888))));
			let v920 = ((v885 + (v911 * v888)) + (v912 * ((v870 * v887) - (v868 * v889))));
			let v921 = ((v886 + (v911 * v889)) + (v912 * ((v868 * v888) - (v869 * v887))));
			var v922 = 0f;
			var v923 = 3e+38f;
			var v924 = 0u;
			var v925 = v19;
			var v926 = v20;
			var v927 = v21;
			var v928 = f32();
			var v929 = f32();
			var v930 = f32();
			var v931 = f32();
			loop {
				let v932 = v922;
				let v933 = v923;
				let v934 = v924;
				let v935 = v925;
				let v936 = v926;
				let v937 = v927;
				let v938 = (v934 & 255u);
				let v939 = ((v938 / 3u) & 255u);
				let v940 = (v934 < 27u);
				let v941 = (v853 + v934);
				let v942 = (((v941 >> 16u) ^ v941) * 2246822507u);
				let v943 = (((v942 >> 13u) ^ v942) * 3266489909u);
				let v944 = ((v943 >> 16u) ^ v943);
				let v945 = (v934 == 0u);
				let v946 = select(0.325f, 0f, v945);
				let v947 = (v946 * (v15 * ((((f32((v944 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32(((v934 + 4294967295u) + (v939 * 4294967293u)))))));
				let v948 = (v946 * (v16 * ((((f32(((v944 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((((v939 % 3u) & 255u) + 4294967295u))))));
				let v949 = (v946 * (v17 * ((((f32(((v943 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((select(4294967292u, 4294967295u, v940) + ((v938 / 9u) & 255u)))))));
				let v950 = (v19 + v947);
				let v951 = (v20 + v948);
				let v952 = (v21 + v949);
				let v953 = (v23 + ((v34 * v952) + ((v27 * v950) + (v31 * v951))));
				let v954 = (v24 + ((v35 * v952) + ((v28 * v950) + (v32 * v951))));
				let v955 = (v25 + ((v36 * v952) + ((v30 * v950) + (v33 * v951))));
				var v956 = bool();
				var v957 = false;
				var v958 = true;
				if v857 {
					let v959 = fill_[v7 + 4u];
					let v960 = bitcast<f32>(v959.y);
					let v961 = bitcast<f32>(v959.z);
					let v962 = bitcast<f32>(v959.w);
					var v963 = f32();
					var v964 = false;
					var v965 = true;
					if (i32(v856.x) >= i32(2u)) {
						var v966 = f32();
						var v967 = false;
						var v968 = true;
						if (i32(v856.x) >= i32(3u)) {
							var v969 = f32();
							var v970 = true;
							if (v856.x == 3u) {
								let v971 = (v951 - min(max(v951, (v960 - v961)), (v961 - v960)));
								v969 = (sqrt(((v952 * v952) + ((v950 * v950) + (v971 * v971)))) - v960);
								v970 = false;
							}
							v966 = v969;
							v967 = v970;
							v968 = false;
						}
						var v972 = v966;
						if v968 {
							let v973 = (abs(sqrt(((v952 * v952) + (v950 * v950)))) - v960);
							let v974 = (abs(v951) - v961);
							let v975 = max(v973, 0f);
							let v976 = max(v974, 0f);
							let v977 = sqrt(((v975 * v975) + (v976 * v976)));
							var v978 = v977;
							if (!(v977 > 1e-12f)) {
								v978 = select(v974, select((-1e+30f), v973, (v973 >= (-1e+30f))), ((!(v974 >= v973)) | (!(v974 >= (-1e+30f)))));
							}
							v972 = v978;
						}
						v963 = v972;
						v964 = v967;
						v965 = false;
					}
					var v979 = v963;
					var v980 = false;
					var v981 = v964;
					if v965 {
						var v982 = f32();
						var v983 = true;
						if (i32(v856.x) >= i32(1u)) {
							let v984 = (abs(v950) - v960);
							let v985 = (abs(v951) - v961);
							let v986 = (abs(v952) - v962);
							let v987 = max(v984, 0f);
							let v988 = max(v985, 0f);
							let v989 = max(v986, 0f);
							let v990 = sqrt((((v987 * v987) + (v988 * v988)) + (v989 * v989)));
							var v991 = v990;
							if (!(v990 > 1e-12f)) {
								v991 = select(v985, select(v986, v984, (v984 >= v986)), select((!(v985 >= v986)), true, (!(v985 >= v984))));
							}
							v982 = v991;
							v983 = false;
						}
						var v992 = false;
						var v993 = v964;
						if v983 {
							v992 = true;
							v993 = (v856.x != 0u);
						}
						v979 = v982;
						v980 = v992;
						v981 = v993;
					}
					var v994 = v979;
					var v995 = v980;
					if v981 {
						v994 = (((v950 * v960) + (v951 * v961)) + (v952 * v962));
						v995 = false;
					}
					var v996 = v994;
					if v995 {
						v996 = (sqrt(((v952 * v952) + ((v950 * v950) + (v951 * v951)))) - v960);
					}
					v956 = (v996 <= 0f);
					v957 = true;
					v958 = false;
				}
				var v997 = v956;
				var v998 = v957;
				if v958 {
					let v999 = fill_[v7 + 7u];
					let v1000 = fill_[v7 + 8u];
					let v1001 = fill_[v7 + 9u];
					let v1002 = (((v950 * bitcast<f32>(v999.y)) + (v951 * bitcast<f32>(v1000.x))) + (v952 * bitcast<f32>(v1000.w)));
					let v1003 = (((v950 * bitcast<f32>(v999.z)) + (v951 * bitcast<f32>(v1000.y))) + (v952 * bitcast<f32>(v1001.x)));
					let v1004 = (((v950 * bitcast<f32>(v999.w)) + (v951 * bitcast<f32>(v1000.z))) + (v952 * bitcast<f32>(v1001.y)));
					let v1005 = fill_[v7];
					let v1006 = fill_[v7 + 10u];
					var v1007 = bool();
					var v1008 = v957;
					if (v1006.y != 0u) {
						let v1009 = pool_[v1005.x];
						let v1010 = pool_[v1005.x + 1u];
						let v1011 = max(max((bitcast<f32>(v1009.z) - v1004), (v1004 - bitcast<f32>(v1010.z))), 0f);
						let v1012 = max(max((bitcast<f32>(v1009.y) - v1003), (v1003 - bitcast<f32>(v1010.y))), 0f);
						let v1013 = max(max((bitcast<f32>(v1009.x) - v1002), (v1002 - bitcast<f32>(v1010.x))), 0f);
						var v1014 = bool();
						var v1015 = v957;
						if (!(((v1011 * v1011) + ((v1012 * v1012) + (v1013 * v1013))) > 0f)) {
							let v1016 = fill_[v7 + 1u];
							var v1017 = bool();
							var v1018 = true;
							if (v1016.z != 0u) {
								stack[0u] = 0u;
								var v1019 = 1u;
								var v1020 = 0f;
								var v1021 = f32();
								loop {
									let v1022 = v1019;
									let v1023 = v1020;
									let v1024 = (v1022 + 4294967295u);
									let v1025 = stack[v1024];
									let v1026 = v1016.z + v1025 * 2u;
									let v1027 = pool_[v1026];
									let v1028 = (bitcast<f32>(v1027.x) - v1002);
									let v1029 = (bitcast<f32>(v1027.y) - v1003);
									let v1030 = (bitcast<f32>(v1027.z) - v1004);
									let v1031 = (((v1028 * v1028) + (v1029 * v1029)) + (v1030 * v1030));
									var v1032 = u32();
									var v1033 = f32();
									var v1034 = true;
									if (!(v1031 > bitcast<f32>(v1027.w))) {
										let v1035 = v1005.x + v1025 * 2u;
										let v1036 = pool_[v1035];
										let v1037 = pool_[v1035 + 1u];
										var v1038 = v1024;
										if (v1037.w == 0u) {
											stack[v1024] = v1036.w;
											stack[v1022] = (v1036.w + 1u);
											v1038 = (v1022 + 1u);
										}
										let v1039 = (v1037.w + v1036.w);
										var v1040 = v1023;
										if (v1036.w < v1039) {
											let v1041 = fill_[v7 + 2u];
											let v1042 = select(0f, (bitcast<f32>(v1041.w) + 0f), (bitcast<f32>(v1041.z) > 0f));
											let v1043 = fill_[v7];
											let v1044 = (!(v1042 == 0f));
											var v1045 = v1023;
											var v1046 = v1036.w;
											var v1047 = f32();
											loop {
												let v1048 = v1045;
												let v1049 = v1046;
												let v1050 = (v1049 * 3u);
												let v1051 = v1043.z + v1050;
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
												if v1044 {
													let v1073 = fill_[v7 + 2u];
													let v1074 = v1073.x + v1050;
													let v1075 = pool_[v1074];
													let v1076 = pool_[v1074 + 1u];
													let v1077 = pool_[v1074 + 2u];
													v1064 = (v1053 - (v1042 * bitcast<f32>(v1075.x)));
													v1065 = (v1054 - (v1042 * bitcast<f32>(v1075.y)));
													v1066 = (v1055 - (v1042 * bitcast<f32>(v1075.z)));
													v1067 = (v1057 - (v1042 * bitcast<f32>(v1076.x)));
													v1068 = (v1058 - (v1042 * bitcast<f32>(v1076.y)));
													v1069 = (v1059 - (v1042 * bitcast<f32>(v1076.z)));
													v1070 = (v1061 - (v1042 * bitcast<f32>(v1077.x)));
													v1071 = (v1062 - (v1042 * bitcast<f32>(v1077.y)));
													v1072 = (v1063 - (v1042 * bitcast<f32>(v1077.z)));
												}
												let v1078 = (v1064 - v1002);
												let v1079 = (v1065 - v1003);
												let v1080 = (v1066 - v1004);
												let v1081 = inverseSqrt(((((v1078 * v1078) + (v1079 * v1079)) + (v1080 * v1080)) + 1e-30f));
												let v1082 = (v1078 * v1081);
												let v1083 = (v1079 * v1081);
												let v1084 = (v1080 * v1081);
												let v1085 = (v1067 - v1002);
												let v1086 = (v1068 - v1003);
												let v1087 = (v1069 - v1004);
												let v1088 = inverseSqrt(((((v1085 * v1085) + (v1086 * v1086)) + (v1087 * v1087)) + 1e-30f));
												let v1089 = (v1085 * v1088);
												let v1090 = (v1086 * v1088);
												let v1091 = (v1087 * v1088);
												let v1092 = (v1070 - v1002);
												let v1093 = (v1071 - v1003);
												let v1094 = (v1072 - v1004);
												let v1095 = inverseSqrt(((((v1092 * v1092) + (v1093 * v1093)) + (v1094 * v1094)) + 1e-30f));
												let v1096 = (v1092 * v1095);
												let v1097 = (v1093 * v1095);
												let v1098 = (v1094 * v1095);
												let v1099 = ((v1084 * ((v1089 * v1097) - (v1090 * v1096))) + ((v1082 * ((v1090 * v1098) - (v1091 * v1097))) + (v1083 * ((v1091 * v1096) - (v1089 * v1098)))));
												let v1100 = (((v1084 * v1098) + ((v1082 * v1096) + (v1083 * v1097))) + ((((v1084 * v1091) + ((v1082 * v1089) + (v1083 * v1090))) + 1f) + ((v1091 * v1098) + ((v1089 * v1096) + (v1090 * v1097)))));
												var v1101 = 0f;
												if (!((v1099 == 0f) & (v1100 >= 0f))) {
													v1101 = (atan2(v1099, v1100) * 2f);
												}
												let v1102 = (v1048 + v1101);
												let v1103 = (v1049 + 1u);
												if (v1103 == v1039) {
													v1047 = v1102;
													break;
												}
												else {
													v1045 = v1102;
													v1046 = v1103;
													continue;
												}
											}
											v1040 = v1047;
										}
										v1032 = v1038;
										v1033 = v1040;
										v1034 = false;
									}
									var v1104 = v1033;
									var v1105 = v1032;
									if v1034 {
										let v1106 = pool_[v1026 + 1u];
										let v1107 = inverseSqrt((v1031 + 1e-30f));
										v1104 = (v1023 + (((bitcast<f32>(v1106.z) * (v1030 * v1107)) + ((bitcast<f32>(v1106.x) * (v1028 * v1107)) + (bitcast<f32>(v1106.y) * (v1029 * v1107)))) / v1031));
										v1105 = v1024;
									}
									if (v1105 == 0u) {
										v1021 = v1104;
										break;
									}
									else {
										v1019 = v1105;
										v1020 = v1104;
										continue;
									}
								}
								v1017 = (((v1021 * 0.07957747f) * f32(i32(v1006.y))) > 0.5f);
								v1018 = false;
							}
							var v1108 = v1017;
							if v1018 {
								let v1109 = fill_[v7 + 2u];
								let v1110 = select(0f, (bitcast<f32>(v1109.w) + 0f), (bitcast<f32>(v1109.z) > 0f));
								let v1111 = inverseSqrt(1.0927265f);
								let v1112 = (v1111 * 0.1373f);
								let v1113 = (v1111 * 0.2718f);
								let v1114 = (abs(v1113) < 0.7f);
								let v1115 = select(1f, 0f, v1114);
								let v1116 = select(0f, 1f, v1114);
								let v1117 = ((v1111 * v1116) - (v1113 * 0f));
								let v1118 = ((v1113 * v1115) - (v1112 * v1116));
								let v1119 = ((v1112 * 0f) - (v1111 * v1115));
								let v1120 = inverseSqrt((((v1119 * v1119) + ((v1117 * v1117) + (v1118 * v1118))) + 1e-30f));
								let v1121 = (v1120 * v1117);
								let v1122 = (v1120 * v1118);
								let v1123 = (v1120 * v1119);
								let v1124 = ((v1113 * v1122) - (v1111 * v1123));
								let v1125 = ((v1112 * v1123) - (v1113 * v1121));
								let v1126 = ((v1111 * v1121) - (v1112 * v1122));
								let v1127 = fill_[v7 + 3u];
								let v1128 = v1005.x + (v1127.x * u32(min(max((v1110 * bitcast<f32>(v1127.y)), 0f), 7f))) * 2u;
								let v1129 = pool_[v1128];
								let v1130 = pool_[v1128 + 1u];
								let v1131 = (bitcast<f32>(v1129.y) - v1003);
								let v1132 = (bitcast<f32>(v1130.y) - v1003);
								let v1133 = ((bitcast<f32>(v1129.x) - v1002) * 7.2833214f);
								let v1134 = ((bitcast<f32>(v1129.z) - v1004) * 3.6791756f);
								let v1135 = ((bitcast<f32>(v1130.x) - v1002) * 7.2833214f);
								let v1136 = ((bitcast<f32>(v1130.z) - v1004) * 3.6791756f);
								let v1137 = max(max(min(v1133, v1135), min(v1131, v1132)), max(min(v1134, v1136), 0f));
								let v1138 = (!(v1110 == 0f));
								var v1139 = 0u;
								var v1140 = select(3e+38f, v1137, (v1137 <= (min(min(max(v1133, v1135), max(v1131, v1132)), max(v1134, v1136)) * 1.0001f)));
								var v1141 = (v1130.w | (v1129.w << 3u));
								var v1142 = 0u;
								var v1143 = u32();
								loop {
									let v1144 = v1139;
									let v1145 = v1140;
									let v1146 = v1141;
									let v1147 = v1142;
									let v1148 = (v1145 < 3e+38f);
									let v1149 = (v1146 & 7u);
									var v1150 = v1146;
									var v1151 = v1147;
									var v1152 = v1148;
									var v1153 = v1149;
									if (v1148 & (v1149 == 0u)) {
										var v1154 = v1147;
										var v1155 = v1146;
										var v1156 = u32();
										var v1157 = bool();
										var v1158 = u32();
										var v1159 = u32();
										loop {
											let v1160 = v1154;
											let v1161 = v1155;
											let v1162 = v1128 + (v1161 >> 3u) * 2u;
											let v1163 = pool_[v1162];
											let v1164 = pool_[v1162 + 1u];
											let v1165 = (v1164.w | (v1163.w << 3u));
											let v1166 = (bitcast<f32>(v1163.y) - v1003);
											let v1167 = (bitcast<f32>(v1164.y) - v1003);
											let v1168 = ((bitcast<f32>(v1163.x) - v1002) * 7.2833214f);
											let v1169 = ((bitcast<f32>(v1163.z) - v1004) * 3.6791756f);
											let v1170 = ((bitcast<f32>(v1164.x) - v1002) * 7.2833214f);
											let v1171 = ((bitcast<f32>(v1164.z) - v1004) * 3.6791756f);
											let v1172 = max(max(min(v1168, v1170), min(v1166, v1167)), max(min(v1169, v1171), 0f));
											let v1173 = select(3e+38f, v1172, (v1172 <= (min(min(max(v1168, v1170), max(v1166, v1167)), max(v1169, v1171)) * 1.0001f)));
											let v1174 = pool_[v1162 + 2u];
											let v1175 = pool_[v1162 + 3u];
											let v1176 = (v1175.w | (v1174.w << 3u));
											let v1177 = (bitcast<f32>(v1174.y) - v1003);
											let v1178 = (bitcast<f32>(v1175.y) - v1003);
											let v1179 = ((bitcast<f32>(v1174.x) - v1002) * 7.2833214f);
											let v1180 = ((bitcast<f32>(v1174.z) - v1004) * 3.6791756f);
											let v1181 = ((bitcast<f32>(v1175.x) - v1002) * 7.2833214f);
											let v1182 = ((bitcast<f32>(v1175.z) - v1004) * 3.6791756f);
											let v1183 = max(max(min(v1179, v1181), min(v1177, v1178)), max(min(v1180, v1182), 0f));
											let v1184 = select(3e+38f, v1183, (v1183 <= (min(min(max(v1179, v1181), max(v1177, v1178)), max(v1180, v1182)) * 1.0001f)));
											let v1185 = (v1173 <= v1184);
											let v1186 = select(v1173, v1184, v1185);
											let v1187 = select(v1176, v1165, v1185);
											let v1188 = select(v1184, v1173, v1185);
											var v1189 = v1160;
											if (v1186 < 3e+38f) {
												stack[v1160 * 2u] = select(v1165, v1176, v1185);
												stack[v1160 * 2u + 1u] = bitcast<u32>(v1186);
												v1189 = (v1160 + 1u);
											}
											let v1190 = (v1188 < 3e+38f);
											let v1191 = (v1187 & 7u);
											if (!(v1190 & (v1191 == 0u))) {
												v1156 = v1189;
												v1157 = v1190;
												v1158 = v1191;
												v1159 = v1187;
												break;
											}
											else {
												v1154 = v1189;
												v1155 = v1187;
												continue;
											}
										}
										v1150 = v1159;
										v1151 = v1156;
										v1152 = v1157;
										v1153 = v1158;
									}
									var v1192 = v1144;
									if (v1152 & (v1153 != 0u)) {
										let v1193 = (v1150 >> 3u);
										let v1194 = fill_[v7];
										var v1195 = 0u;
										var v1196 = v1144;
										var v1197 = u32();
										loop {
											let v1198 = v1195;
											let v1199 = v1196;
											let v1200 = ((v1198 + v1193) * 3u);
											let v1201 = v1194.z + v1200;
											let v1202 = pool_[v1201];
											let v1203 = bitcast<f32>(v1202.x);
											let v1204 = bitcast<f32>(v1202.y);
											let v1205 = bitcast<f32>(v1202.z);
											let v1206 = pool_[v1201 + 1u];
											let v1207 = bitcast<f32>(v1206.x);
											let v1208 = bitcast<f32>(v1206.y);
											let v1209 = bitcast<f32>(v1206.z);
											let v1210 = pool_[v1201 + 2u];
											let v1211 = bitcast<f32>(v1210.x);
											let v1212 = bitcast<f32>(v1210.y);
											let v1213 = bitcast<f32>(v1210.z);
											var v1214 = v1203;
											var v1215 = v1204;
											var v1216 = v1205;
											var v1217 = v1207;
											var v1218 = v1208;
											var v1219 = v1209;
											var v1220 = v1211;
											var v1221 = v1212;
											var v1222 = v1213;
											if v1138 {
												let v1223 = fill_[v7 + 2u];
												let v1224 = v1223.x + v1200;
												let v1225 = pool_[v1224];
												let v1226 = pool_[v1224 + 1u];
												let v1227 = pool_[v1224 + 2u];
												v1214 = (v1203 - (v1110 * bitcast<f32>(v1225.x)));
												v1215 = (v1204 - (v1110 * bitcast<f32>(v1225.y)));
												v1216 = (v1205 - (v1110 * bitcast<f32>(v1225.z)));
												v1217 = (v1207 - (v1110 * bitcast<f32>(v1226.x)));
												v1218 = (v1208 - (v1110 * bitcast<f32>(v1226.y)));
												v1219 = (v1209 - (v1110 * bitcast<f32>(v1226.z)));
												v1220 = (v1211 - (v1110 * bitcast<f32>(v1227.x)));
												v1221 = (v1212 - (v1110 * bitcast<f32>(v1227.y)));
												v1222 = (v1213 - (v1110 * bitcast<f32>(v1227.z)));
											}
											let v1228 = (v1214 - v1002);
											let v1229 = (v1215 - v1003);
											let v1230 = (v1216 - v1004);
											let v1231 = (((v1121 * v1228) + (v1122 * v1229)) + (v1123 * v1230));
											let v1232 = (((v1112 * v1228) + (v1111 * v1229)) + (v1113 * v1230));
											let v1233 = (((v1124 * v1228) + (v1125 * v1229)) + (v1126 * v1230));
											let v1234 = (v1217 - v1002);
											let v1235 = (v1218 - v1003);
											let v1236 = (v1219 - v1004);
											let v1237 = (((v1121 * v1234) + (v1122 * v1235)) + (v1123 * v1236));
											let v1238 = (((v1112 * v1234) + (v1111 * v1235)) + (v1113 * v1236));
											let v1239 = (((v1124 * v1234) + (v1125 * v1235)) + (v1126 * v1236));
											let v1240 = (v1220 - v1002);
											let v1241 = (v1221 - v1003);
											let v1242 = (v1222 - v1004);
											let v1243 = (((v1121 * v1240) + (v1122 * v1241)) + (v1123 * v1242));
											let v1244 = (((v1112 * v1240) + (v1111 * v1241)) + (v1113 * v1242));
											let v1245 = (((v1124 * v1240) + (v1125 * v1241)) + (v1126 * v1242));
											var v1246 = true;
											if (!(v1231 > v1237)) {
												v1246 = ((v1231 == v1237) & (v1233 > v1239));
											}
											let v1247 = (v1246 != ((select(v1233, v1239, v1246) * select(v1237, v1231, v1246)) > (select(v1231, v1237, v1246) * select(v1239, v1233, v1246))));
											var v1248 = true;
											if (!(v1237 > v1243)) {
												v1248 = ((v1237 == v1243) & (v1239 > v1245));
											}
											var v1249 = v1199;
											if (!(v1247 != (v1248 != ((select(v1239, v1245, v1248) * select(v1243, v1237, v1248)) > (select(v1237, v1243, v1248) * select(v1245, v1239, v1248)))))) {
												var v1250 = true;
												if (!(v1243 > v1231)) {
													v1250 = ((v1243 == v1231) & (v1245 > v1233));
												}
												var v1251 = v1199;
												if (!(v1247 != (v1250 != ((select(v1245, v1233, v1250) * select(v1231, v1243, v1250)) > (select(v1243, v1231, v1250) * select(v1233, v1245, v1250)))))) {
													let v1252 = (v1237 - v1231);
													let v1253 = (v1238 - v1232);
													let v1254 = (v1239 - v1233);
													let v1255 = (v1243 - v1231);
													let v1256 = (v1244 - v1232);
													let v1257 = (v1245 - v1233);
													let v1258 = ((!(((v1233 * ((v1252 * v1256) - (v1253 * v1255))) + ((v1231 * ((v1253 * v1257) - (v1254 * v1256))) + (v1232 * ((v1254 * v1255) - (v1252 * v1257))))) > 0f)) != v1247);
													v1251 = (select(0u, select(4294967295u, 1u, v1247), v1258) + v1199);
												}
												v1249 = v1251;
											}
											let v1259 = (v1198 + 1u);
											if (v1259 == v1153) {
												v1197 = v1249;
												break;
											}
											else {
												v1195 = v1259;
												v1196 = v1249;
												continue;
											}
										}
										v1192 = v1197;
									}
									var v1260 = u32();
									var v1261 = u32();
									var v1262 = f32();
									var v1263 = true;
									if (v1151 != 0u) {
										let v1264 = (v1151 + 4294967295u);
										let v1265 = stack[v1264 * 2u];
										let v1266 = stack[v1264 * 2u + 1u];
										v1260 = v1264;
										v1261 = v1265;
										v1262 = bitcast<f32>(v1266);
										v1263 = false;
									}
									if v1263 {
										v1143 = v1192;
										break;
									}
									else {
										v1139 = v1192;
										v1140 = v1262;
										v1141 = v1261;
										v1142 = v1260;
										continue;
									}
								}
								v1108 = (i32((v1143 * v1006.y)) > i32(0u));
							}
							v1014 = v1108;
							v1015 = true;
						}
						v1007 = v1014;
						v1008 = v1015;
					}
					v997 = v1007;
					v998 = v1008;
				}
				var v1267 = v937;
				var v1268 = v936;
				var v1269 = v935;
				var v1270 = v933;
				var v1271 = v932;
				if v998 {
					var v1272 = v932;
					var v1273 = v933;
					var v1274 = v935;
					var v1275 = v936;
					var v1276 = v937;
					if v997 {
						var v1277 = true;
						if v859 {
							var v1278 = v874;
							var v1279 = v873;
							var v1280 = v872;
							var v1281 = v878;
							var v1282 = v879;
							var v1283 = v880;
							var v1284 = v884;
							var v1285 = v885;
							var v1286 = v886;
							if v864 {
								v1278 = v915;
								v1279 = v914;
								v1280 = v913;
								v1281 = v916;
								v1282 = v917;
								v1283 = v918;
								v1284 = v919;
								v1285 = v920;
								v1286 = v921;
							}
							let v1287 = (v953 - v890);
							let v1288 = (v954 - v891);
							let v1289 = (v955 - v892);
							let v1290 = (((abs(((v1289 * v1278) + ((v1288 * v1279) + (v1287 * v1280)))) <= v896) & (abs((((v1287 * v1281) + (v1288 * v1282)) + (v1289 * v1283))) <= v897)) & (abs((((v1287 * v1284) + (v1288 * v1285)) + (v1289 * v1286))) <= v898));
							v1277 = v1290;
						}
						var v1291 = v932;
						var v1292 = v933;
						var v1293 = v935;
						var v1294 = v936;
						var v1295 = v937;
						if v1277 {
							var v1296 = v44;
							if v45 {
								let v1297 = max(max((v902 - v953), ((v953 - v905) + 0f)), 0f);
								let v1298 = max(max((v903 - v954), ((v954 - v906) + 0f)), 0f);
								let v1299 = max(max((v904 - v955), ((v955 - v907) + 0f)), 0f);
								var v1300 = true;
								if (!(((v1299 * v1299) + ((v1297 * v1297) + (v1298 * v1298))) >= v908)) {
									let v1301 = collider_bvh_[v909];
									let v1302 = collider_bvh_[v909 + 1u];
									let v1303 = max(max((bitcast<f32>(v1301.x) - v953), ((v953 - bitcast<f32>(v1302.x)) + 0f)), 0f);
									let v1304 = max(max((bitcast<f32>(v1301.y) - v954), ((v954 - bitcast<f32>(v1302.y)) + 0f)), 0f);
									let v1305 = max(max((bitcast<f32>(v1301.z) - v955), ((v955 - bitcast<f32>(v1302.z)) + 0f)), 0f);
									var v1306 = 0u;
									var v1307 = (((v1303 * v1303) + (v1304 * v1304)) + (v1305 * v1305));
									var v1308 = (v1302.w | (v1301.w << 3u));
									var v1309 = 0u;
									var v1310 = u32();
									loop {
										let v1311 = v1306;
										let v1312 = v1307;
										let v1313 = v1308;
										let v1314 = v1309;
										let v1315 = (v1312 < v908);
										let v1316 = (v1313 & 7u);
										var v1317 = v1313;
										var v1318 = v1314;
										var v1319 = v1315;
										var v1320 = v1316;
										if (v1315 & (v1316 == 0u)) {
											var v1321 = v1314;
											var v1322 = v1313;
											var v1323 = u32();
											var v1324 = bool();
											var v1325 = u32();
											var v1326 = u32();
											loop {
												let v1327 = v1321;
												let v1328 = v1322;
												let v1329 = v909 + (v1328 >> 3u) * 2u;
												let v1330 = collider_bvh_[v1329];
												let v1331 = collider_bvh_[v1329 + 1u];
												let v1332 = (v1331.w | (v1330.w << 3u));
												let v1333 = max(max((bitcast<f32>(v1330.x) - v953), ((v953 - bitcast<f32>(v1331.x)) + 0f)), 0f);
												let v1334 = max(max((bitcast<f32>(v1330.y) - v954), ((v954 - bitcast<f32>(v1331.y)) + 0f)), 0f);
												let v1335 = max(max((bitcast<f32>(v1330.z) - v955), ((v955 - bitcast<f32>(v1331.z)) + 0f)), 0f);
												let v1336 = (((v1333 * v1333) + (v1334 * v1334)) + (v1335 * v1335));
												let v1337 = collider_bvh_[v1329 + 2u];
												let v1338 = collider_bvh_[v1329 + 3u];
												let v1339 = (v1338.w | (v1337.w << 3u));
												let v1340 = max(max((bitcast<f32>(v1337.x) - v953), ((v953 - bitcast<f32>(v1338.x)) + 0f)), 0f);
												let v1341 = max(max((bitcast<f32>(v1337.y) - v954), ((v954 - bitcast<f32>(v1338.y)) + 0f)), 0f);
												let v1342 = max(max((bitcast<f32>(v1337.z) - v955), ((v955 - bitcast<f32>(v1338.z)) + 0f)), 0f);
												let v1343 = (((v1340 * v1340) + (v1341 * v1341)) + (v1342 * v1342));
												let v1344 = (v1336 <= v1343);
												let v1345 = select(v1336, v1343, v1344);
												let v1346 = select(v1339, v1332, v1344);
												let v1347 = select(v1343, v1336, v1344);
												var v1348 = v1327;
												if (v1345 < v908) {
													stack[v1327 * 2u + 64u] = select(v1332, v1339, v1344);
													stack[v1327 * 2u + 65u] = bitcast<u32>(v1345);
													v1348 = (v1327 + 1u);
												}
												let v1349 = (v1347 < v908);
												let v1350 = (v1346 & 7u);
												if (!(v1349 & (v1350 == 0u))) {
													v1323 = v1348;
													v1324 = v1349;
													v1325 = v1350;
													v1326 = v1346;
													break;
												}
												else {
													v1321 = v1348;
													v1322 = v1346;
													continue;
												}
											}
											v1317 = v1326;
											v1318 = v1323;
											v1319 = v1324;
											v1320 = v1325;
										}
										var v1351 = v1311;
										if (v1319 & (v1320 != 0u)) {
											let v1352 = (v1317 >> 3u);
											var v1353 = 0u;
											var v1354 = v1311;
											var v1355 = u32();
											loop {
												let v1356 = v1353;
												let v1357 = v1354;
												let v1358 = (v1356 + v1352);
												let v1359 = v910 + v1358 * 27u;
												let v1360 = colliders_[v1359 + 4u];
												let v1361 = (v1360.x == 5u);
												let v1362 = (!v1361);
												let v1363 = colliders_[v1359 + 15u];
												let v1364 = (v1363.w == 2u);
												let v1365 = select(1u, select(2u, 4u, v1364), v1361);
												var v1366 = v1357;
												if (((v899 & (v1357 ^ 4294967295u)) & v1365) != 0u) {
													let v1367 = colliders_[v1359 + 16u];
													var v1368 = v1357;
													if (v1367.x <= v1358) {
														var v1369 = false;
														var v1370 = true;
														if (!(v1361 & v1364)) {
															var v1371 = bool();
															var v1372 = false;
															var v1373 = true;
															if v1362 {
																let v1374 = colliders_[v1359 + 21u];
																let v1375 = colliders_[v1359 + 22u];
																let v1376 = (v953 - bitcast<f32>(v1374.w));
																let v1377 = (v954 - bitcast<f32>(v1375.x));
																let v1378 = (v955 - bitcast<f32>(v1375.y));
																let v1379 = colliders_[v1359 + 19u];
																let v1380 = colliders_[v1359 + 20u];
																let v1381 = (((v1376 * bitcast<f32>(v1379.z)) + (v1377 * bitcast<f32>(v1379.w))) + (v1378 * bitcast<f32>(v1380.x)));
																let v1382 = (((v1376 * bitcast<f32>(v1380.y)) + (v1377 * bitcast<f32>(v1380.z))) + (v1378 * bitcast<f32>(v1380.w)));
																let v1383 = (((v1376 * bitcast<f32>(v1374.x)) + (v1377 * bitcast<f32>(v1374.y))) + (v1378 * bitcast<f32>(v1374.z)));
																let v1384 = colliders_[v1359 + 4u];
																let v1385 = bitcast<f32>(v1384.y);
																let v1386 = bitcast<f32>(v1384.z);
																let v1387 = bitcast<f32>(v1384.w);
																var v1388 = f32();
																var v1389 = false;
																var v1390 = true;
																if (i32(v1360.x) >= i32(2u)) {
																	var v1391 = f32();
																	var v1392 = false;
																	var v1393 = true;
																	if (i32(v1360.x) >= i32(3u)) {
																		var v1394 = f32();
																		var v1395 = true;
																		if (v1360.x == 3u) {
																			let v1396 = (v1382 - min(max(v1382, (v1385 - v1386)), (v1386 - v1385)));
																			v1394 = (sqrt(((v1383 * v1383) + ((v1381 * v1381) + (v1396 * v1396)))) - v1385);
																			v1395 = false;
																		}
																		v1391 = v1394;
																		v1392 = v1395;
																		v1393 = false;
																	}
																	var v1397 = v1391;
																	if v1393 {
																		let v1398 = (abs(sqrt(((v1381 * v1381) + (v1383 * v1383)))) - v1385);
																		let v1399 = (abs(v1382) - v1386);
																		let v1400 = max(v1398, 0f);
																		let v1401 = max(v1399, 0f);
																		let v1402 = sqrt(((v1401 * v1401) + (v1400 * v1400)));
																		var v1403 = v1402;
																		if (!(v1402 > 1e-12f)) {
																			v1403 = select(v1399, select((-1e+30f), v1398, (v1398 >= (-1e+30f))), ((!(v1399 >= (-1e+30f))) | (!(v1399 >= v1398))));
																		}
																		v1397 = v1403;
																	}
																	v1388 = v1397;
																	v1389 = v1392;
																	v1390 = false;
																}
																var v1404 = v1388;
																var v1405 = false;
																var v1406 = v1389;
																if v1390 {
																	var v1407 = f32();
																	var v1408 = true;
																	if (i32(v1360.x) >= i32(1u)) {
																		let v1409 = (abs(v1381) - v1385);
																		let v1410 = (abs(v1382) - v1386);
																		let v1411 = (abs(v1383) - v1387);
																		let v1412 = max(v1409, 0f);
																		let v1413 = max(v1410, 0f);
																		let v1414 = max(v1411, 0f);
																		let v1415 = sqrt((((v1412 * v1412) + (v1413 * v1413)) + (v1414 * v1414)));
																		var v1416 = v1415;
																		if (!(v1415 > 1e-12f)) {
																			v1416 = select(v1410, select(v1411, v1409, (v1409 >= v1411)), select((!(v1410 >= v1411)), true, (!(v1410 >= v1409))));
																		}
																		v1407 = v1416;
																		v1408 = false;
																	}
																	var v1417 = false;
																	var v1418 = v1389;
																	if v1408 {
																		v1417 = true;
																		v1418 = (v1360.x != 0u);
																	}
																	v1404 = v1407;
																	v1405 = v1417;
																	v1406 = v1418;
																}
																var v1419 = v1404;
																var v1420 = v1405;
																if v1406 {
																	v1419 = (((v1381 * v1385) + (v1382 * v1386)) + (v1383 * v1387));
																	v1420 = false;
																}
																var v1421 = v1419;
																if v1420 {
																	v1421 = (sqrt((((v1381 * v1381) + (v1382 * v1382)) + (v1383 * v1383))) - v1385);
																}
																v1371 = (v1421 <= 0f);
																v1372 = true;
																v1373 = false;
															}
															var v1422 = v1371;
															var v1423 = v1372;
															if v1373 {
																let v1424 = colliders_[v1359 + 10u];
																var v1425 = bool();
																var v1426 = v1372;
																if select((v1363.w == 1u), true, (v1424.y != 0u)) {
																	var v1427 = v1358;
																	var v1428 = 0f;
																	var v1429 = f32();
																	loop {
																		let v1430 = v1427;
																		let v1431 = v1428;
																		let v1432 = v910 + v1430 * 27u;
																		let v1433 = colliders_[v1432 + 21u];
																		let v1434 = colliders_[v1432 + 22u];
																		let v1435 = (v953 - bitcast<f32>(v1433.w));
																		let v1436 = (v954 - bitcast<f32>(v1434.x));
																		let v1437 = (v955 - bitcast<f32>(v1434.y));
																		let v1438 = colliders_[v1432 + 19u];
																		let v1439 = bitcast<f32>(v1438.z);
																		let v1440 = bitcast<f32>(v1438.w);
																		let v1441 = colliders_[v1432 + 20u];
																		let v1442 = bitcast<f32>(v1441.x);
																		let v1443 = (((v1435 * v1439) + (v1436 * v1440)) + (v1437 * v1442));
																		let v1444 = bitcast<f32>(v1441.y);
																		let v1445 = bitcast<f32>(v1441.z);
																		let v1446 = bitcast<f32>(v1441.w);
																		let v1447 = (((v1435 * v1444) + (v1436 * v1445)) + (v1437 * v1446));
																		let v1448 = bitcast<f32>(v1433.x);
																		let v1449 = bitcast<f32>(v1433.y);
																		let v1450 = bitcast<f32>(v1433.z);
																		let v1451 = (((v1435 * v1448) + (v1436 * v1449)) + (v1437 * v1450));
																		let v1452 = colliders_[v1432 + 7u];
																		let v1453 = bitcast<f32>(v1452.y);
																		let v1454 = bitcast<f32>(v1452.z);
																		let v1455 = bitcast<f32>(v1452.w);
																		let v1456 = colliders_[v1432 + 8u];
																		let v1457 = bitcast<f32>(v1456.x);
																		let v1458 = bitcast<f32>(v1456.y);
																		let v1459 = bitcast<f32>(v1456.z);
																		let v1460 = bitcast<f32>(v1456.w);
																		let v1461 = colliders_[v1432 + 9u];
																		let v1462 = bitcast<f32>(v1461.x);
																		let v1463 = bitcast<f32>(v1461.y);
																		let v1464 = (((v1443 * v1453) + (v1447 * v1457)) + (v1451 * v1460));
																		let v1465 = (((v1443 * v1454) + (v1447 * v1458)) + (v1451 * v1462));
																		let v1466 = (((v1443 * v1455) + (v1447 * v1459)) + (v1451 * v1463));
																		let v1467 = (((v1439 * 0.1373f) + v1440) + (v1442 * 0.2718f));
																		let v1468 = (((v1444 * 0.1373f) + v1445) + (v1446 * 0.2718f));
																		let v1469 = (((v1448 * 0.1373f) + v1449) + (v1450 * 0.2718f));
																		let v1470 = (((v1467 * v1453) + (v1468 * v1457)) + (v1469 * v1460));
																		let v1471 = (((v1467 * v1454) + (v1468 * v1458)) + (v1469 * v1462));
																		let v1472 = (((v1467 * v1455) + (v1468 * v1459)) + (v1469 * v1463));
																		let v1473 = colliders_[v1432 + 2u];
																		let v1474 = select(0f, (bitcast<f32>(v1473.w) + 0f), (bitcast<f32>(v1473.z) > 0f));
																		let v1475 = (select(1f, (-1f), (v1470 < 0f)) / max(abs(v1470), 1e-12f));
																		let v1476 = (select(1f, (-1f), (v1471 < 0f)) / max(abs(v1471), 1e-12f));
																		let v1477 = (select(1f, (-1f), (v1472 < 0f)) / max(abs(v1472), 1e-12f));
																		let v1478 = inverseSqrt(((((v1470 * v1470) + (v1471 * v1471)) + (v1472 * v1472)) + 1e-30f));
																		let v1479 = (v1470 * v1478);
																		let v1480 = (v1471 * v1478);
																		let v1481 = (v1472 * v1478);
																		let v1482 = (abs(v1481) < 0.7f);
																		let v1483 = select(1f, 0f, v1482);
																		let v1484 = select(0f, 1f, v1482);
																		let v1485 = ((v1480 * v1484) - (v1481 * 0f));
																		let v1486 = ((v1481 * v1483) - (v1479 * v1484));
																		let v1487 = ((v1479 * 0f) - (v1480 * v1483));
																		let v1488 = inverseSqrt((((v1487 * v1487) + ((v1485 * v1485) + (v1486 * v1486))) + 1e-30f));
																		let v1489 = (v1488 * v1485);
																		let v1490 = (v1488 * v1486);
																		let v1491 = (v1488 * v1487);
																		let v1492 = ((v1481 * v1490) - (v1480 * v1491));
																		let v1493 = ((v1479 * v1491) - (v1481 * v1489));
																		let v1494 = ((v1480 * v1489) - (v1479 * v1490));
																		let v1495 = colliders_[v1432 + 3u];
																		let v1496 = colliders_[v1432];
																		let v1497 = v1496.x + (v1495.x * u32(min(max((v1474 * bitcast<f32>(v1495.y)), 0f), 7f))) * 2u;
																		let v1498 = pool_[v1497];
																		let v1499 = pool_[v1497 + 1u];
																		let v1500 = (v1475 * (bitcast<f32>(v1498.x) - v1464));
																		let v1501 = (v1476 * (bitcast<f32>(v1498.y) - v1465));
																		let v1502 = (v1477 * (bitcast<f32>(v1498.z) - v1466));
																		let v1503 = (v1475 * (bitcast<f32>(v1499.x) - v1464));
																		let v1504 = (v1476 * (bitcast<f32>(v1499.y) - v1465));
																		let v1505 = (v1477 * (bitcast<f32>(v1499.z) - v1466));
																		let v1506 = max(max(min(v1500, v1503), min(v1501, v1504)), max(min(v1502, v1505), 0f));
																		let v1507 = (!(v1474 == 0f));
																		var v1508 = 0u;
																		var v1509 = select(3e+38f, v1506, (v1506 <= (min(min(max(v1500, v1503), max(v1501, v1504)), max(v1502, v1505)) * 1.0001f)));
																		var v1510 = (v1499.w | (v1498.w << 3u));
																		var v1511 = 0u;
																		var v1512 = u32();
																		loop {
																			let v1513 = v1508;
																			let v1514 = v1509;
																			let v1515 = v1510;
																			let v1516 = v1511;
																			let v1517 = (v1514 < 3e+38f);
																			let v1518 = (v1515 & 7u);
																			var v1519 = v1515;
																			var v1520 = v1516;
																			var v1521 = v1517;
																			var v1522 = v1518;
																			if (v1517 & (v1518 == 0u)) {
																				var v1523 = v1516;
																				var v1524 = v1515;
																				var v1525 = u32();
																				var v1526 = bool();
																				var v1527 = u32();
																				var v1528 = u32();
																				loop {
																					let v1529 = v1523;
																					let v1530 = v1524;
																					let v1531 = v1497 + (v1530 >> 3u) * 2u;
																					let v1532 = pool_[v1531];
																					let v1533 = pool_[v1531 + 1u];
																					let v1534 = (v1533.w | (v1532.w << 3u));
																					let v1535 = (v1475 * (bitcast<f32>(v1532.x) - v1464));
																					let v1536 = (v1476 * (bitcast<f32>(v1532.y) - v1465));
																					let v1537 = (v1477 * (bitcast<f32>(v1532.z) - v1466));
																					let v1538 = (v1475 * (bitcast<f32>(v1533.x) - v1464));
																					let v1539 = (v1476 * (bitcast<f32>(v1533.y) - v1465));
																					let v1540 = (v1477 * (bitcast<f32>(v1533.z) - v1466));
																					let v1541 = max(max(min(v1535, v1538), min(v1536, v1539)), max(min(v1537, v1540), 0f));
																					let v1542 = select(3e+38f, v1541, (v1541 <= (min(min(max(v1535, v1538), max(v1536, v1539)), max(v1537, v1540)) * 1.0001f)));
																					let v1543 = pool_[v1531 + 2u];
																					let v1544 = pool_[v1531 + 3u];
																					let v1545 = (v1544.w | (v1543.w << 3u));
																					let v1546 = (v1475 * (bitcast<f32>(v1543.x) - v1464));
																					let v1547 = (v1476 * (bitcast<f32>(v1543.y) - v1465));
																					let v1548 = (v1477 * (bitcast<f32>(v1543.z) - v1466));
																					let v1549 = (v1475 * (bitcast<f32>(v1544.x) - v1464));
																					let v1550 = (v1476 * (bitcast<f32>(v1544.y) - v1465));
																					let v1551 = (v1477 * (bitcast<f32>(v1544.z) - v1466));
																					let v1552 = max(max(min(v1546, v1549), min(v1547, v1550)), max(min(v1548, v1551), 0f));
																					let v1553 = select(3e+38f, v1552, (v1552 <= (min(min(max(v1546, v1549), max(v1547, v1550)), max(v1548, v1551)) * 1.0001f)));
																					let v1554 = (v1542 <= v1553);
																					let v1555 = select(v1542, v1553, v1554);
																					let v1556 = select(v1545, v1534, v1554);
																					let v1557 = select(v1553, v1542, v1554);
																					var v1558 = v1529;
																					if (v1555 < 3e+38f) {
																						stack[v1529 * 2u] = select(v1534, v1545, v1554);
																						stack[v1529 * 2u + 1u] = bitcast<u32>(v1555);
																						v1558 = (v1529 + 1u);
																					}
																					let v1559 = (v1557 < 3e+38f);
																					let v1560 = (v1556 & 7u);
																					if (!(v1559 & (v1560 == 0u))) {
																						v1525 = v1558;
																						v1526 = v1559;
																						v1527 = v1560;
																						v1528 = v1556;
																						break;
																					}
																					else {
																						v1523 = v1558;
																						v1524 = v1556;
																						continue;
																					}
																				}
																				v1519 = v1528;
																				v1520 = v1525;
																				v1521 = v1526;
																				v1522 = v1527;
																			}
																			var v1561 = v1513;
																			if (v1521 & (v1522 != 0u)) {
																				let v1562 = (v1519 >> 3u);
																				let v1563 = colliders_[v1432];
																				var v1564 = 0u;
																				var v1565 = v1513;
																				var v1566 = u32();
																				loop {
																					let v1567 = v1564;
																					let v1568 = v1565;
																					let v1569 = ((v1567 + v1562) * 3u);
																					let v1570 = v1563.z + v1569;
																					let v1571 = pool_[v1570];
																					let v1572 = bitcast<f32>(v1571.x);
																					let v1573 = bitcast<f32>(v1571.y);
																					let v1574 = bitcast<f32>(v1571.z);
																					let v1575 = pool_[v1570 + 1u];
																					let v1576 = bitcast<f32>(v1575.x);
																					let v1577 = bitcast<f32>(v1575.y);
																					let v1578 = bitcast<f32>(v1575.z);
																					let v1579 = pool_[v1570 + 2u];
																					let v1580 = bitcast<f32>(v1579.x);
																					let v1581 = bitcast<f32>(v1579.y);
																					let v1582 = bitcast<f32>(v1579.z);
																					var v1583 = v1572;
																					var v1584 = v1573;
																					var v1585 = v1574;
																					var v1586 = v1576;
																					var v1587 = v1577;
																					var v1588 = v1578;
																					var v1589 = v1580;
																					var v1590 = v1581;
																					var v1591 = v1582;
																					if v1507 {
																						let v1592 = colliders_[v1432 + 2u];
																						let v1593 = v1592.x + v1569;
																						let v1594 = pool_[v1593];
																						let v1595 = pool_[v1593 + 1u];
																						let v1596 = pool_[v1593 + 2u];
																						v1583 = (v1572 - (v1474 * bitcast<f32>(v1594.x)));
																						v1584 = (v1573 - (v1474 * bitcast<f32>(v1594.y)));
																						v1585 = (v1574 - (v1474 * bitcast<f32>(v1594.z)));
																						v1586 = (v1576 - (v1474 * bitcast<f32>(v1595.x)));
																						v1587 = (v1577 - (v1474 * bitcast<f32>(v1595.y)));
																						v1588 = (v1578 - (v1474 * bitcast<f32>(v1595.z)));
																						v1589 = (v1580 - (v1474 * bitcast<f32>(v1596.x)));
																						v1590 = (v1581 - (v1474 * bitcast<f32>(v1596.y)));
																						v1591 = (v1582 - (v1474 * bitcast<f32>(v1596.z)));
																					}
																					let v1597 = (v1583 - v1464);
																					let v1598 = (v1584 - v1465);
																					let v1599 = (v1585 - v1466);
																					let v1600 = (((v1489 * v1597) + (v1490 * v1598)) + (v1491 * v1599));
																					let v1601 = (((v1479 * v1597) + (v1480 * v1598)) + (v1481 * v1599));
																					let v1602 = (((v1492 * v1597) + (v1493 * v1598)) + (v1494 * v1599));
																					let v1603 = (v1586 - v1464);
																					let v1604 = (v1587 - v1465);
																					let v1605 = (v1588 - v1466);
																					let v1606 = (((v1489 * v1603) + (v1490 * v1604)) + (v1491 * v1605));
																					let v1607 = (((v1479 * v1603) + (v1480 * v1604)) + (v1481 * v1605));
																					let v1608 = (((v1492 * v1603) + (v1493 * v1604)) + (v1494 * v1605));
																					let v1609 = (v1589 - v1464);
																					let v1610 = (v1590 - v1465);
																					let v1611 = (v1591 - v1466);
																					let v1612 = (((v1489 * v1609) + (v1490 * v1610)) + (v1491 * v1611));
																					let v1613 = (((v1479 * v1609) + (v1480 * v1610)) + (v1481 * v1611));
																					let v1614 = (((v1492 * v1609) + (v1493 * v1610)) + (v1494 * v1611));
																					var v1615 = true;
																					if (!(v1600 > v1606)) {
																						v1615 = ((v1600 == v1606) & (v1602 > v1608));
																					}
																					let v1616 = (v1615 != ((select(v1602, v1608, v1615) * select(v1606, v1600, v1615)) > (select(v1600, v1606, v1615) * select(v1608, v1602, v1615))));
																					var v1617 = true;
																					if (!(v1606 > v1612)) {
																						v1617 = ((v1606 == v1612) & (v1608 > v1614));
																					}
																					var v1618 = v1568;
																					if (!(v1616 != (v1617 != ((select(v1608, v1614, v1617) * select(v1612, v1606, v1617)) > (select(v1606, v1612, v1617) * select(v1614, v1608, v1617)))))) {
																						var v1619 = true;
																						if (!(v1612 > v1600)) {
																							v1619 = ((v1612 == v1600) & (v1614 > v1602));
																						}
																						var v1620 = v1568;
																						if (!(v1616 != (v1619 != ((select(v1614, v1602, v1619) * select(v1600, v1612, v1619)) > (select(v1612, v1600, v1619) * select(v1602, v1614, v1619)))))) {
																							let v1621 = (v1606 - v1600);
																							let v1622 = (v1607 - v1601);
																							let v1623 = (v1608 - v1602);
																							let v1624 = (v1612 - v1600);
																							let v1625 = (v1613 - v1601);
																							let v1626 = (v1614 - v1602);
																							let v1627 = ((!(((v1602 * ((v1621 * v1625) - (v1622 * v1624))) + ((v1600 * ((v1622 * v1626) - (v1623 * v1625))) + (v1601 * ((v1623 * v1624) - (v1621 * v1626))))) > 0f)) != v1616);
																							v1620 = (select(0u, select(4294967295u, 1u, v1616), v1627) + v1568);
																						}
																						v1618 = v1620;
																					}
																					let v1628 = (v1567 + 1u);
																					if (v1628 == v1522) {
																						v1566 = v1618;
																						break;
																					}
																					else {
																						v1564 = v1628;
																						v1565 = v1618;
																						continue;
																					}
																				}
																				v1561 = v1566;
																			}
																			var v1629 = u32();
																			var v1630 = u32();
																			var v1631 = f32();
																			var v1632 = true;
																			if (v1520 != 0u) {
																				let v1633 = (v1520 + 4294967295u);
																				let v1634 = stack[v1633 * 2u];
																				let v1635 = stack[v1633 * 2u + 1u];
																				v1629 = v1633;
																				v1630 = v1634;
																				v1631 = bitcast<f32>(v1635);
																				v1632 = false;
																			}
																			if v1632 {
																				v1512 = v1561;
																				break;
																			}
																			else {
																				v1508 = v1561;
																				v1509 = v1631;
																				v1510 = v1630;
																				v1511 = v1629;
																				continue;
																			}
																		}
																		let v1636 = (v1431 + f32(i32(v1512)));
																		let v1637 = colliders_[v1432 + 16u];
																		if (v1637.x == v1358) {
																			v1429 = v1636;
																			break;
																		}
																		else {
																			v1427 = v1637.x;
																			v1428 = v1636;
																			continue;
																		}
																	}
																	v1425 = (v1429 > 0.5f);
																	v1426 = true;
																}
																v1422 = v1425;
																v1423 = v1426;
															}
															var v1638 = false;
															if v1423 {
																v1638 = v1422;
															}
															v1369 = v1638;
															v1370 = false;
														}
														var v1639 = v1369;
														if v1370 {
															var v1640 = v1358;
															var v1641 = 0f;
															var v1642 = f32();
															loop {
																let v1643 = v1640;
																let v1644 = v1641;
																let v1645 = v910 + v1643 * 27u;
																let v1646 = colliders_[v1645 + 21u];
																let v1647 = colliders_[v1645 + 22u];
																let v1648 = (v953 - bitcast<f32>(v1646.w));
																let v1649 = (v954 - bitcast<f32>(v1647.x));
																let v1650 = (v955 - bitcast<f32>(v1647.y));
																let v1651 = colliders_[v1645 + 19u];
																let v1652 = colliders_[v1645 + 20u];
																let v1653 = (((v1648 * bitcast<f32>(v1651.z)) + (v1649 * bitcast<f32>(v1651.w))) + (v1650 * bitcast<f32>(v1652.x)));
																let v1654 = (((v1648 * bitcast<f32>(v1652.y)) + (v1649 * bitcast<f32>(v1652.z))) + (v1650 * bitcast<f32>(v1652.w)));
																let v1655 = (((v1648 * bitcast<f32>(v1646.x)) + (v1649 * bitcast<f32>(v1646.y))) + (v1650 * bitcast<f32>(v1646.z)));
																let v1656 = colliders_[v1645 + 7u];
																let v1657 = colliders_[v1645 + 8u];
																let v1658 = colliders_[v1645 + 9u];
																let v1659 = (((v1653 * bitcast<f32>(v1656.y)) + (v1654 * bitcast<f32>(v1657.x))) + (v1655 * bitcast<f32>(v1657.w)));
																let v1660 = (((v1653 * bitcast<f32>(v1656.z)) + (v1654 * bitcast<f32>(v1657.y))) + (v1655 * bitcast<f32>(v1658.x)));
																let v1661 = (((v1653 * bitcast<f32>(v1656.w)) + (v1654 * bitcast<f32>(v1657.z))) + (v1655 * bitcast<f32>(v1658.y)));
																stack[0u] = 0u;
																let v1662 = colliders_[v1645 + 1u];
																var v1663 = 1u;
																var v1664 = 0f;
																var v1665 = f32();
																loop {
																	let v1666 = v1663;
																	let v1667 = v1664;
																	let v1668 = (v1666 + 4294967295u);
																	let v1669 = stack[v1668];
																	let v1670 = v1662.z + v1669 * 2u;
																	let v1671 = pool_[v1670];
																	let v1672 = (bitcast<f32>(v1671.x) - v1659);
																	let v1673 = (bitcast<f32>(v1671.y) - v1660);
																	let v1674 = (bitcast<f32>(v1671.z) - v1661);
																	let v1675 = (((v1672 * v1672) + (v1673 * v1673)) + (v1674 * v1674));
																	var v1676 = u32();
																	var v1677 = f32();
																	var v1678 = true;
																	if (!(v1675 > bitcast<f32>(v1671.w))) {
																		let v1679 = colliders_[v1645];
																		let v1680 = v1679.x + v1669 * 2u;
																		let v1681 = pool_[v1680];
																		let v1682 = pool_[v1680 + 1u];
																		var v1683 = v1668;
																		if (v1682.w == 0u) {
																			stack[v1668] = v1681.w;
																			stack[v1666] = (v1681.w + 1u);
																			v1683 = (v1666 + 1u);
																		}
																		let v1684 = (v1682.w + v1681.w);
																		var v1685 = v1667;
																		if (v1681.w < v1684) {
																			let v1686 = colliders_[v1645 + 2u];
																			let v1687 = select(0f, (bitcast<f32>(v1686.w) + 0f), (bitcast<f32>(v1686.z) > 0f));
																			let v1688 = colliders_[v1645];
																			let v1689 = (!(v1687 == 0f));
																			var v1690 = v1667;
																			var v1691 = v1681.w;
																			var v1692 = f32();
																			loop {
																				let v1693 = v1690;
																				let v1694 = v1691;
																				let v1695 = (v1694 * 3u);
																				let v1696 = v1688.z + v1695;
																				let v1697 = pool_[v1696];
																				let v1698 = bitcast<f32>(v1697.x);
																				let v1699 = bitcast<f32>(v1697.y);
																				let v1700 = bitcast<f32>(v1697.z);
																				let v1701 = pool_[v1696 + 1u];
																				let v1702 = bitcast<f32>(v1701.x);
																				let v1703 = bitcast<f32>(v1701.y);
																				let v1704 = bitcast<f32>(v1701.z);
																				let v1705 = pool_[v1696 + 2u];
																				let v1706 = bitcast<f32>(v1705.x);
																				let v1707 = bitcast<f32>(v1705.y);
																				let v1708 = bitcast<f32>(v1705.z);
																				var v1709 = v1698;
																				var v1710 = v1699;
																				var v1711 = v1700;
																				var v1712 = v1702;
																				var v1713 = v1703;
																				var v1714 = v1704;
																				var v1715 = v1706;
																				var v1716 = v1707;
																				var v1717 = v1708;
																				if v1689 {
																					let v1718 = colliders_[v1645 + 2u];
																					let v1719 = v1718.x + v1695;
																					let v1720 = pool_[v1719];
																					let v1721 = pool_[v1719 + 1u];
																					let v1722 = pool_[v1719 + 2u];
																					v1709 = (v1698 - (v1687 * bitcast<f32>(v1720.x)));
																					v1710 = (v1699 - (v1687 * bitcast<f32>(v1720.y)));
																					v1711 = (v1700 - (v1687 * bitcast<f32>(v1720.z)));
																					v1712 = (v1702 - (v1687 * bitcast<f32>(v1721.x)));
																					v1713 = (v1703 - (v1687 * bitcast<f32>(v1721.y)));
																					v1714 = (v1704 - (v1687 * bitcast<f32>(v1721.z)));
																					v1715 = (v1706 - (v1687 * bitcast<f32>(v1722.x)));
																					v1716 = (v1707 - (v1687 * bitcast<f32>(v1722.y)));
																					v1717 = (v1708 - (v1687 * bitcast<f32>(v1722.z)));
																				}
																				let v1723 = (v1709 - v1659);
																				let v1724 = (v1710 - v1660);
																				let v1725 = (v1711 - v1661);
																				let v1726 = inverseSqrt(((((v1723 * v1723) + (v1724 * v1724)) + (v1725 * v1725)) + 1e-30f));
																				let v1727 = (v1723 * v1726);
																				let v1728 = (v1724 * v1726);
																				let v1729 = (v1725 * v1726);
																				let v1730 = (v1712 - v1659);
																				let v1731 = (v1713 - v1660);
																				let v1732 = (v1714 - v1661);
																				let v1733 = inverseSqrt(((((v1730 * v1730) + (v1731 * v1731)) + (v1732 * v1732)) + 1e-30f));
																				let v1734 = (v1730 * v1733);
																				let v1735 = (v1731 * v1733);
																				let v1736 = (v1732 * v1733);
																				let v1737 = (v1715 - v1659);
																				let v1738 = (v1716 - v1660);
																				let v1739 = (v1717 - v1661);
																				let v1740 = inverseSqrt(((((v1737 * v1737) + (v1738 * v1738)) + (v1739 * v1739)) + 1e-30f));
																				let v1741 = (v1737 * v1740);
																				let v1742 = (v1738 * v1740);
																				let v1743 = (v1739 * v1740);
																				let v1744 = ((v1729 * ((v1734 * v1742) - (v1735 * v1741))) + ((v1727 * ((v1735 * v1743) - (v1736 * v1742))) + (v1728 * ((v1736 * v1741) - (v1734 * v1743)))));
																				let v1745 = (((v1729 * v1743) + ((v1727 * v1741) + (v1728 * v1742))) + ((((v1729 * v1736) + ((v1727 * v1734) + (v1728 * v1735))) + 1f) + ((v1736 * v1743) + ((v1734 * v1741) + (v1735 * v1742)))));
																				var v1746 = 0f;
																				if (!((v1744 == 0f) & (v1745 >= 0f))) {
																					v1746 = (atan2(v1744, v1745) * 2f);
																				}
																				let v1747 = (v1693 + v1746);
																				let v1748 = (v1694 + 1u);
																				if (v1748 == v1684) {
																					v1692 = v1747;
																					break;
																				}
																				else {
																					v1690 = v1747;
																					v1691 = v1748;
																					continue;
																				}
																			}
																			v1685 = v1692;
																		}
																		v1676 = v1683;
																		v1677 = v1685;
																		v1678 = false;
																	}
																	var v1749 = v1677;
																	var v1750 = v1676;
																	if v1678 {
																		let v1751 = pool_[v1670 + 1u];
																		let v1752 = inverseSqrt((v1675 + 1e-30f));
																		v1749 = (v1667 + (((bitcast<f32>(v1751.z) * (v1674 * v1752)) + ((bitcast<f32>(v1751.x) * (v1672 * v1752)) + (bitcast<f32>(v1751.y) * (v1673 * v1752)))) / v1675));
																		v1750 = v1668;
																	}
																	if (v1750 == 0u) {
																		v1665 = v1749;
																		break;
																	}
																	else {
																		v1663 = v1750;
																		v1664 = v1749;
																		continue;
																	}
																}
																let v1753 = (v1644 + (v1665 * 0.07957747f));
																let v1754 = colliders_[v1645 + 16u];
																if (v1754.x == v1358) {
																	v1642 = v1753;
																	break;
																}
																else {
																	v1640 = v1754.x;
																	v1641 = v1753;
																	continue;
																}
															}
															v1639 = (v1642 > 0.5f);
														}
														var v1755 = v1357;
														if v1639 {
															v1755 = (v1365 | v1357);
														}
														v1368 = v1755;
													}
													v1366 = v1368;
												}
												let v1756 = (v1356 + 1u);
												if (v1756 == v1320) {
													v1355 = v1366;
													break;
												}
												else {
													v1353 = v1756;
													v1354 = v1366;
													continue;
												}
											}
											v1351 = v1355;
										}
										var v1757 = u32();
										var v1758 = u32();
										var v1759 = f32();
										var v1760 = true;
										if (v1318 != 0u) {
											let v1761 = (v1318 + 4294967295u);
											let v1762 = stack[v1761 * 2u + 64u];
											let v1763 = stack[v1761 * 2u + 65u];
											v1757 = v1761;
											v1758 = v1762;
											v1759 = bitcast<f32>(v1763);
											v1760 = false;
										}
										if v1760 {
											v1310 = v1351;
											break;
										}
										else {
											v1306 = v1351;
											v1307 = v1759;
											v1308 = v1758;
											v1309 = v1757;
											continue;
										}
									}
									v1300 = (v1310 == 0u);
								}
								v1296 = v1300;
							}
							var v1764 = v932;
							var v1765 = v933;
							var v1766 = v935;
							var v1767 = v936;
							var v1768 = v937;
							if v1296 {
								let v1769 = (v932 + select(1f, select(0.037037037f, 0f, v945), v468));
								let v1770 = ((v949 * v949) + ((v947 * v947) + (v948 * v948)));
								var v1771 = v933;
								var v1772 = v935;
								var v1773 = v936;
								var v1774 = v937;
								if (v1770 < v933) {
									v1771 = v1770;
									v1772 = v950;
									v1773 = v951;
									v1774 = v952;
								}
								v1764 = v1769;
								v1765 = v1771;
								v1766 = v1772;
								v1767 = v1773;
								v1768 = v1774;
							}
							v1291 = v1764;
							v1292 = v1765;
							v1293 = v1766;
							v1294 = v1767;
							v1295 = v1768;
						}
						v1272 = v1291;
						v1273 = v1292;
						v1274 = v1293;
						v1275 = v1294;
						v1276 = v1295;
					}
					v1267 = v1276;
					v1268 = v1275;
					v1269 = v1274;
					v1270 = v1273;
					v1271 = v1272;
				}
				if (!(v468 & v940)) {
					v928 = v1267;
					v929 = v1268;
					v930 = v1269;
					v931 = v1271;
					break;
				}
				else {
					v922 = v1271;
					v923 = v1270;
					v924 = (v934 + 1u);
					v925 = v1269;
					v926 = v1268;
					v927 = v1267;
					continue;
				}
			}
			let v1775 = fill_[v7 + 16u];
			let v1776 = (v931 * select(bitcast<f32>(v1775.w), 1f, v40));
			var v1777 = 0u;
			var v1778 = 0f;
			var v1779 = 0f;
			var v1780 = 0f;
			if (!(v1776 == 0f)) {
				let v1781 = (v23 + ((v34 * v928) + ((v31 * v929) + (v27 * v930))));
				let v1782 = (v24 + ((v35 * v928) + ((v32 * v929) + (v28 * v930))));
				let v1783 = (v25 + ((v36 * v928) + ((v33 * v929) + (v30 * v930))));
				var v1784 = v1781;
				var v1785 = v1782;
				var v1786 = v1783;
				if v402 {
					let v1787 = (v900 * 0.85f);
					var v1788 = v1783;
					var v1789 = v1782;
					var v1790 = v1781;
					if v859 {
						var v1791 = v874;
						var v1792 = v873;
						var v1793 = v872;
						var v1794 = v878;
						var v1795 = v879;
						var v1796 = v880;
						var v1797 = v884;
						var v1798 = v885;
						var v1799 = v886;
						if v864 {
							v1791 = v915;
							v1792 = v914;
							v1793 = v913;
							v1794 = v916;
							v1795 = v917;
							v1796 = v918;
							v1797 = v919;
							v1798 = v920;
							v1799 = v921;
						}
						let v1800 = (v1781 - v890);
						let v1801 = (v1782 - v891);
						let v1802 = (v1783 - v892);
						let v1803 = ((v1802 * v1791) + ((v1801 * v1792) + (v1800 * v1793)));
						let v1804 = (((v1800 * v1794) + (v1801 * v1795)) + (v1802 * v1796));
						let v1805 = (((v1800 * v1797) + (v1801 * v1798)) + (v1802 * v1799));
						let v1806 = max((v893 - v1787), 0f);
						let v1807 = max((v894 - v1787), 0f);
						let v1808 = max((v895 - v1787), 0f);
						var v1809 = v1783;
						var v1810 = v1782;
						var v1811 = v1781;
						if (((!(abs(v1803) <= v1806)) | (!(abs(v1804) <= v1807))) | (!(abs(v1805) <= v1808))) {
							let v1812 = min(max(v1803, (-v1806)), v1806);
							let v1813 = min(max(v1804, (-v1807)), v1807);
							let v1814 = min(max(v1805, (-v1808)), v1808);
							v1809 = (v892 + (((v1791 * v1812) + (v1796 * v1813)) + (v1799 * v1814)));
							v1810 = (v891 + (((v1792 * v1812) + (v1795 * v1813)) + (v1798 * v1814)));
							v1811 = (v890 + (((v1793 * v1812) + (v1794 * v1813)) + (v1797 * v1814)));
						}
						v1788 = v1809;
						v1789 = v1810;
						v1790 = v1811;
					}
					let v1815 = (v1787 * 0.99f);
					let v1816 = (v1815 * v1815);
					var v1817 = 0u;
					var v1818 = v1788;
					var v1819 = v1789;
					var v1820 = v1790;
					var v1821 = f32();
					var v1822 = f32();
					var v1823 = f32();
					loop {
						let v1824 = v1817;
						let v1825 = v1818;
						let v1826 = v1819;
						let v1827 = v1820;
						var v1828 = v1815;
						var v1829 = 0f;
						var v1830 = 0f;
						var v1831 = 0f;
						if v45 {
							let v1832 = max(max((v902 - v1827), ((v1827 - v905) + 0f)), 0f);
							let v1833 = max(max((v903 - v1826), ((v1826 - v906) + 0f)), 0f);
							let v1834 = max(max((v904 - v1825), ((v1825 - v907) + 0f)), 0f);
							var v1835 = 0f;
							var v1836 = 0f;
							var v1837 = 0f;
							var v1838 = v1815;
							if (!(((v1834 * v1834) + ((v1833 * v1833) + (v1832 * v1832))) >= v1816)) {
								let v1839 = collider_bvh_[v909];
								let v1840 = collider_bvh_[v909 + 1u];
								let v1841 = max(max((bitcast<f32>(v1839.x) - v1827), ((v1827 - bitcast<f32>(v1840.x)) + 0f)), 0f);
								let v1842 = max(max((bitcast<f32>(v1839.y) - v1826), ((v1826 - bitcast<f32>(v1840.y)) + 0f)), 0f);
								let v1843 = max(max((bitcast<f32>(v1839.z) - v1825), ((v1825 - bitcast<f32>(v1840.z)) + 0f)), 0f);
								var v1844 = v1815;
								var v1845 = 0f;
								var v1846 = 0f;
								var v1847 = 0f;
								var v1848 = (((v1841 * v1841) + (v1842 * v1842)) + (v1843 * v1843));
								var v1849 = (v1840.w | (v1839.w << 3u));
								var v1850 = 0u;
								var v1851 = f32();
								var v1852 = f32();
								var v1853 = f32();
								var v1854 = f32();
								loop {
									let v1855 = v1844;
									let v1856 = v1845;
									let v1857 = v1846;
									let v1858 = v1847;
									let v1859 = v1848;
									let v1860 = v1849;
									let v1861 = v1850;
									let v1862 = (v1859 < v1816);
									let v1863 = (v1860 & 7u);
									var v1864 = v1860;
									var v1865 = v1861;
									var v1866 = v1862;
									var v1867 = v1863;
									if (v1862 & (v1863 == 0u)) {
										var v1868 = v1861;
										var v1869 = v1860;
										var v1870 = u32();
										var v1871 = bool();
										var v1872 = u32();
										var v1873 = u32();
										loop {
											let v1874 = v1868;
											let v1875 = v1869;
											let v1876 = v909 + (v1875 >> 3u) * 2u;
											let v1877 = collider_bvh_[v1876];
											let v1878 = collider_bvh_[v1876 + 1u];
											let v1879 = (v1878.w | (v1877.w << 3u));
											let v1880 = max(max((bitcast<f32>(v1877.x) - v1827), ((v1827 - bitcast<f32>(v1878.x)) + 0f)), 0f);
											let v1881 = max(max((bitcast<f32>(v1877.y) - v1826), ((v1826 - bitcast<f32>(v1878.y)) + 0f)), 0f);
											let v1882 = max(max((bitcast<f32>(v1877.z) - v1825), ((v1825 - bitcast<f32>(v1878.z)) + 0f)), 0f);
											let v1883 = (((v1880 * v1880) + (v1881 * v1881)) + (v1882 * v1882));
											let v1884 = collider_bvh_[v1876 + 2u];
											let v1885 = collider_bvh_[v1876 + 3u];
											let v1886 = (v1885.w | (v1884.w << 3u));
											let v1887 = max(max((bitcast<f32>(v1884.x) - v1827), ((v1827 - bitcast<f32>(v1885.x)) + 0f)), 0f);
											let v1888 = max(max((bitcast<f32>(v1884.y) - v1826), ((v1826 - bitcast<f32>(v1885.y)) + 0f)), 0f);
											let v1889 = max(max((bitcast<f32>(v1884.z) - v1825), ((v1825 - bitcast<f32>(v1885.z)) + 0f)), 0f);
											let v1890 = (((v1887 * v1887) + (v1888 * v1888)) + (v1889 * v1889));
											let v1891 = (v1883 <= v1890);
											let v1892 = select(v1883, v1890, v1891);
											let v1893 = select(v1886, v1879, v1891);
											let v1894 = select(v1890, v1883, v1891);
											var v1895 = v1874;
											if (v1892 < v1816) {
												stack[v1874 * 2u + 64u] = select(v1879, v1886, v1891);
												stack[v1874 * 2u + 65u] = bitcast<u32>(v1892);
												v1895 = (v1874 + 1u);
											}
											let v1896 = (v1894 < v1816);
											let v1897 = (v1893 & 7u);
											if (!(v1896 & (v1897 == 0u))) {
												v1870 = v1895;
												v1871 = v1896;
												v1872 = v1897;
												v1873 = v1893;
												break;
											}
											else {
												v1868 = v1895;
												v1869 = v1893;
												continue;
											}
										}
										v1864 = v1873;
										v1865 = v1870;
										v1866 = v1871;
										v1867 = v1872;
									}
									var v1898 = v1858;
									var v1899 = v1857;
									var v1900 = v1856;
									var v1901 = v1855;
									if (v1866 & (v1867 != 0u)) {
										let v1902 = v910 + (v1864 >> 3u) * 27u;
										var v1903 = 0u;
										var v1904 = v1858;
										var v1905 = v1857;
										var v1906 = v1856;
										var v1907 = v1855;
										var v1908 = f32();
										var v1909 = f32();
										var v1910 = f32();
										var v1911 = f32();
										loop {
											let v1912 = v1903;
											let v1913 = v1904;
											let v1914 = v1905;
											let v1915 = v1906;
											let v1916 = v1907;
											let v1917 = v1902 + v1912 * 27u;
											let v1918 = colliders_[v1917 + 21u];
											let v1919 = colliders_[v1917 + 22u];
											let v1920 = (v1827 - bitcast<f32>(v1918.w));
											let v1921 = (v1826 - bitcast<f32>(v1919.x));
											let v1922 = (v1825 - bitcast<f32>(v1919.y));
											let v1923 = colliders_[v1917 + 19u];
											let v1924 = bitcast<f32>(v1923.z);
											let v1925 = bitcast<f32>(v1923.w);
											let v1926 = colliders_[v1917 + 20u];
											let v1927 = bitcast<f32>(v1926.x);
											let v1928 = (((v1920 * v1924) + (v1921 * v1925)) + (v1922 * v1927));
											let v1929 = bitcast<f32>(v1926.y);
											let v1930 = bitcast<f32>(v1926.z);
											let v1931 = bitcast<f32>(v1926.w);
											let v1932 = (((v1920 * v1929) + (v1921 * v1930)) + (v1922 * v1931));
											let v1933 = bitcast<f32>(v1918.x);
											let v1934 = bitcast<f32>(v1918.y);
											let v1935 = bitcast<f32>(v1918.z);
											let v1936 = (((v1920 * v1933) + (v1921 * v1934)) + (v1922 * v1935));
											let v1937 = colliders_[v1917 + 4u];
											var v1938 = f32();
											var v1939 = f32();
											var v1940 = f32();
											var v1941 = f32();
											var v1942 = true;
											if (v1937.x != 5u) {
												let v1943 = colliders_[v1917 + 4u];
												let v1944 = bitcast<f32>(v1943.y);
												let v1945 = bitcast<f32>(v1943.z);
												let v1946 = bitcast<f32>(v1943.w);
												var v1947 = f32();
												var v1948 = f32();
												var v1949 = f32();
												var v1950 = f32();
												var v1951 = false;
												var v1952 = true;
												if (i32(v1937.x) >= i32(2u)) {
													var v1953 = f32();
													var v1954 = f32();
													var v1955 = f32();
													var v1956 = f32();
													var v1957 = false;
													var v1958 = true;
													if (i32(v1937.x) >= i32(3u)) {
														var v1959 = f32();
														var v1960 = f32();
														var v1961 = f32();
														var v1962 = f32();
														var v1963 = true;
														if (v1937.x == 3u) {
															let v1964 = (v1932 - min(max(v1932, (v1944 - v1945)), (v1945 - v1944)));
															let v1965 = sqrt(((v1936 * v1936) + ((v1928 * v1928) + (v1964 * v1964))));
															let v1966 = (v1965 > 1e-12f);
															let v1967 = (1f / v1965);
															v1959 = select(0f, (v1936 * v1967), v1966);
															v1960 = select(1f, (v1964 * v1967), v1966);
															v1961 = select(0f, (v1928 * v1967), v1966);
															v1962 = (v1965 - v1944);
															v1963 = false;
														}
														v1953 = v1959;
														v1954 = v1960;
														v1955 = v1961;
														v1956 = v1962;
														v1957 = v1963;
														v1958 = false;
													}
													var v1968 = v1953;
													var v1969 = v1954;
													var v1970 = v1955;
													var v1971 = v1956;
													if v1958 {
														let v1972 = sqrt(((v1928 * v1928) + (v1936 * v1936)));
														var v1973 = 1f;
														var v1974 = 0f;
														if (v1972 > 1e-12f) {
															v1973 = (v1928 / v1972);
															v1974 = (v1936 / v1972);
														}
														let v1975 = select(1f, (-1f), (v1932 < 0f));
														let v1976 = (abs(v1972) - v1944);
														let v1977 = (abs(v1932) - v1945);
														let v1978 = max(v1976, 0f);
														let v1979 = max(v1977, 0f);
														let v1980 = sqrt(((v1978 * v1978) + (v1979 * v1979)));
														var v1981 = f32();
														var v1982 = f32();
														var v1983 = f32();
														var v1984 = true;
														if (!(v1980 > 1e-12f)) {
															var v1985 = v1975;
															var v1986 = 0f;
															var v1987 = v1977;
															if ((!(v1977 >= v1976)) | (!(v1977 >= (-1e+30f)))) {
																let v1988 = (!(v1976 >= (-1e+30f)));
																v1985 = 0f;
																v1986 = select(1f, 0f, v1988);
																v1987 = select(v1976, (-1e+30f), v1988);
															}
															v1981 = v1985;
															v1982 = v1986;
															v1983 = v1987;
															v1984 = false;
														}
														var v1989 = v1983;
														var v1990 = v1982;
														var v1991 = v1981;
														if v1984 {
															let v1992 = (1f / v1980);
															v1989 = v1980;
															v1990 = (v1978 * v1992);
															v1991 = ((v1975 * v1979) * v1992);
														}
														v1968 = ((v1974 * v1990) + 0f);
														v1969 = ((v1990 * 0f) + v1991);
														v1970 = ((v1973 * v1990) + 0f);
														v1971 = v1989;
													}
													v1947 = v1968;
													v1948 = v1969;
													v1949 = v1970;
													v1950 = v1971;
													v1951 = v1957;
													v1952 = false;
												}
												var v1993 = v1947;
												var v1994 = v1948;
												var v1995 = v1949;
												var v1996 = v1950;
												var v1997 = false;
												var v1998 = v1951;
												if v1952 {
													var v1999 = f32();
													var v2000 = f32();
													var v2001 = f32();
													var v2002 = f32();
													var v2003 = true;
													if (i32(v1937.x) >= i32(1u)) {
														let v2004 = select(1f, (-1f), (v1928 < 0f));
														let v2005 = select(1f, (-1f), (v1932 < 0f));
														let v2006 = select(1f, (-1f), (v1936 < 0f));
														let v2007 = (abs(v1928) - v1944);
														let v2008 = (abs(v1932) - v1945);
														let v2009 = (abs(v1936) - v1946);
														let v2010 = max(v2007, 0f);
														let v2011 = max(v2008, 0f);
														let v2012 = max(v2009, 0f);
														let v2013 = sqrt((((v2010 * v2010) + (v2011 * v2011)) + (v2012 * v2012)));
														var v2014 = f32();
														var v2015 = f32();
														var v2016 = f32();
														var v2017 = f32();
														var v2018 = true;
														if (!(v2013 > 1e-12f)) {
															var v2019 = 0f;
															var v2020 = v2005;
															var v2021 = 0f;
															var v2022 = v2008;
															if select((!(v2008 >= v2009)), true, (!(v2008 >= v2007))) {
																let v2023 = (!(v2007 >= v2009));
																v2019 = select(0f, v2006, v2023);
																v2020 = 0f;
																v2021 = select(v2004, 0f, v2023);
																v2022 = select(v2007, v2009, v2023);
															}
															v2014 = v2019;
															v2015 = v2020;
															v2016 = v2021;
															v2017 = v2022;
															v2018 = false;
														}
														var v2024 = v2014;
														var v2025 = v2015;
														var v2026 = v2016;
														var v2027 = v2017;
														if v2018 {
															let v2028 = (1f / v2013);
															v2024 = ((v2006 * v2012) * v2028);
															v2025 = ((v2005 * v2011) * v2028);
															v2026 = ((v2004 * v2010) * v2028);
															v2027 = v2013;
														}
														v1999 = v2024;
														v2000 = v2025;
														v2001 = v2026;
														v2002 = v2027;
														v2003 = false;
													}
													var v2029 = false;
													var v2030 = v1951;
													if v2003 {
														v2029 = true;
														v2030 = (v1937.x != 0u);
													}
													v1993 = v1999;
													v1994 = v2000;
													v1995 = v2001;
													v1996 = v2002;
													v1997 = v2029;
													v1998 = v2030;
												}
												var v2031 = v1993;
												var v2032 = v1994;
												var v2033 = v1995;
												var v2034 = v1996;
												var v2035 = v1997;
												if v1998 {
													v2031 = v1946;
													v2032 = v1945;
													v2033 = v1944;
													v2034 = (((v1928 * v1944) + (v1932 * v1945)) + (v1936 * v1946));
													v2035 = false;
												}
												var v2036 = v2031;
												var v2037 = v2032;
												var v2038 = v2033;
												var v2039 = v2034;
												if v2035 {
													let v2040 = sqrt((((v1928 * v1928) + (v1932 * v1932)) + (v1936 * v1936)));
													let v2041 = (v2040 > 1e-12f);
													let v2042 = (1f / v2040);
													v2036 = select(0f, (v1936 * v2042), v2041);
													v2037 = select(1f, (v1932 * v2042), v2041);
													v2038 = select(0f, (v1928 * v2042), v2041);
													v2039 = (v2040 - v1944);
												}
												v1938 = v2036;
												v1939 = v2037;
												v1940 = v2038;
												v1941 = v2039;
												v1942 = false;
											}
											var v2043 = v1938;
											var v2044 = v1939;
											var v2045 = v1940;
											var v2046 = v1941;
											if v1942 {
												let v2047 = colliders_[v1917 + 5u];
												let v2048 = bitcast<f32>(v2047.x);
												let v2049 = bitcast<f32>(v2047.y);
												let v2050 = bitcast<f32>(v2047.z);
												let v2051 = bitcast<f32>(v2047.w);
												let v2052 = colliders_[v1917 + 6u];
												let v2053 = bitcast<f32>(v2052.x);
												let v2054 = bitcast<f32>(v2052.y);
												let v2055 = bitcast<f32>(v2052.z);
												let v2056 = bitcast<f32>(v2052.w);
												let v2057 = colliders_[v1917 + 7u];
												let v2058 = bitcast<f32>(v2057.x);
												let v2059 = colliders_[v1917 + 9u];
												let v2060 = bitcast<f32>(v2059.z);
												let v2061 = bitcast<f32>(v2059.w);
												let v2062 = colliders_[v1917 + 10u];
												let v2063 = bitcast<f32>(v2062.x);
												let v2064 = colliders_[v1917 + 8u];
												let v2065 = colliders_[v1917 + 2u];
												let v2066 = select(0f, (bitcast<f32>(v2065.w) + 0f), (bitcast<f32>(v2065.z) > 0f));
												let v2067 = ((v1936 * bitcast<f32>(v2064.w)) + ((v1932 * bitcast<f32>(v2064.x)) + (v1928 * bitcast<f32>(v2057.y))));
												let v2068 = ((v1936 * bitcast<f32>(v2059.x)) + ((v1932 * bitcast<f32>(v2064.y)) + (v1928 * bitcast<f32>(v2057.z))));
												let v2069 = ((v1936 * bitcast<f32>(v2059.y)) + ((v1932 * bitcast<f32>(v2064.z)) + (v1928 * bitcast<f32>(v2057.w))));
												let v2070 = colliders_[v1917 + 3u];
												let v2071 = colliders_[v1917];
												let v2072 = v2071.x + (v2070.x * u32(min(max((bitcast<f32>(v2070.y) * v2066), 0f), 7f))) * 2u;
												let v2073 = pool_[v2072];
												let v2074 = pool_[v2072 + 1u];
												let v2075 = (v2060 * max(max((bitcast<f32>(v2073.x) - v2067), ((v2067 - bitcast<f32>(v2074.x)) + 0f)), 0f));
												let v2076 = (v2061 * max(max((bitcast<f32>(v2073.y) - v2068), ((v2068 - bitcast<f32>(v2074.y)) + 0f)), 0f));
												let v2077 = (v2063 * max(max((bitcast<f32>(v2073.z) - v2069), ((v2069 - bitcast<f32>(v2074.z)) + 0f)), 0f));
												let v2078 = (!(v2066 == 0f));
												var v2079 = false;
												var v2080 = 0f;
												var v2081 = 0f;
												var v2082 = 0f;
												var v2083 = v1816;
												var v2084 = false;
												var v2085 = (((v2075 * v2075) + (v2076 * v2076)) + (v2077 * v2077));
												var v2086 = (v2074.w | (v2073.w << 3u));
												var v2087 = 3e+38f;
												var v2088 = 0u;
												var v2089 = bool();
												var v2090 = f32();
												var v2091 = f32();
												var v2092 = f32();
												var v2093 = f32();
												var v2094 = bool();
												var v2095 = f32();
												loop {
													let v2096 = v2079;
													let v2097 = v2080;
													let v2098 = v2081;
													let v2099 = v2082;
													let v2100 = v2083;
													let v2101 = v2084;
													let v2102 = v2085;
													let v2103 = v2086;
													let v2104 = v2087;
													let v2105 = v2088;
													let v2106 = (v2102 < v2100);
													let v2107 = (v2103 & 7u);
													var v2108 = v2102;
													var v2109 = v2103;
													var v2110 = v2104;
													var v2111 = v2105;
													var v2112 = v2106;
													var v2113 = v2107;
													if (v2106 & (v2107 == 0u)) {
														var v2114 = v2105;
														var v2115 = v2104;
														var v2116 = v2103;
														var v2117 = f32();
														var v2118 = u32();
														var v2119 = bool();
														var v2120 = u32();
														var v2121 = u32();
														var v2122 = f32();
														loop {
															let v2123 = v2114;
															let v2124 = v2115;
															let v2125 = v2116;
															let v2126 = v2072 + (v2125 >> 3u) * 2u;
															let v2127 = pool_[v2126];
															let v2128 = pool_[v2126 + 1u];
															let v2129 = (v2128.w | (v2127.w << 3u));
															let v2130 = (v2060 * max(max((bitcast<f32>(v2127.x) - v2067), ((v2067 - bitcast<f32>(v2128.x)) + 0f)), 0f));
															let v2131 = (v2061 * max(max((bitcast<f32>(v2127.y) - v2068), ((v2068 - bitcast<f32>(v2128.y)) + 0f)), 0f));
															let v2132 = (v2063 * max(max((bitcast<f32>(v2127.z) - v2069), ((v2069 - bitcast<f32>(v2128.z)) + 0f)), 0f));
															let v2133 = (((v2130 * v2130) + (v2131 * v2131)) + (v2132 * v2132));
															let v2134 = pool_[v2126 + 2u];
															let v2135 = pool_[v2126 + 3u];
															let v2136 = (v2135.w | (v2134.w << 3u));
															let v2137 = (v2060 * max(max((bitcast<f32>(v2134.x) - v2067), ((v2067 - bitcast<f32>(v2135.x)) + 0f)), 0f));
															let v2138 = (v2061 * max(max((bitcast<f32>(v2134.y) - v2068), ((v2068 - bitcast<f32>(v2135.y)) + 0f)), 0f));
															let v2139 = (v2063 * max(max((bitcast<f32>(v2134.z) - v2069), ((v2069 - bitcast<f32>(v2135.z)) + 0f)), 0f));
															let v2140 = (((v2137 * v2137) + (v2138 * v2138)) + (v2139 * v2139));
															let v2141 = (v2133 <= v2140);
															let v2142 = select(v2133, v2140, v2141);
															let v2143 = select(v2136, v2129, v2141);
															let v2144 = select(v2140, v2133, v2141);
															var v2145 = f32();
															var v2146 = true;
															if (!(v2142 < v2100)) {
																v2145 = min(v2142, v2124);
																v2146 = false;
															}
															var v2147 = v2145;
															var v2148 = v2123;
															if v2146 {
																stack[v2123 * 2u] = select(v2129, v2136, v2141);
																stack[v2123 * 2u + 1u] = bitcast<u32>(v2142);
																v2147 = v2124;
																v2148 = (v2123 + 1u);
															}
															let v2149 = (v2144 < v2100);
															let v2150 = (v2143 & 7u);
															if (!(v2149 & (v2150 == 0u))) {
																v2117 = v2147;
																v2118 = v2148;
																v2119 = v2149;
																v2120 = v2150;
																v2121 = v2143;
																v2122 = v2144;
																break;
															}
															else {
																v2114 = v2148;
																v2115 = v2147;
																v2116 = v2143;
																continue;
															}
														}
														v2108 = v2122;
														v2109 = v2121;
														v2110 = v2117;
														v2111 = v2118;
														v2112 = v2119;
														v2113 = v2120;
													}
													var v2151 = f32();
													var v2152 = true;
													if (!v2112) {
														v2151 = min(v2108, v2110);
														v2152 = false;
													}
													var v2153 = v2096;
													var v2154 = v2097;
													var v2155 = v2098;
													var v2156 = v2099;
													var v2157 = v2100;
													var v2158 = v2101;
													var v2159 = v2151;
													if v2152 {
														var v2160 = v2101;
														var v2161 = v2100;
														var v2162 = v2099;
														var v2163 = v2098;
														var v2164 = v2097;
														var v2165 = v2096;
														if (v2113 != 0u) {
															let v2166 = (v2109 >> 3u);
															let v2167 = colliders_[v1917];
															var v2168 = 0u;
															var v2169 = v2100;
															var v2170 = v2099;
															var v2171 = v2098;
															var v2172 = v2097;
															var v2173 = v2096;
															var v2174 = bool();
															var v2175 = f32();
															var v2176 = f32();
															var v2177 = f32();
															var v2178 = f32();
															loop {
																let v2179 = v2168;
																let v2180 = v2169;
																let v2181 = v2170;
																let v2182 = v2171;
																let v2183 = v2172;
																let v2184 = v2173;
																let v2185 = ((v2179 + v2166) * 3u);
																let v2186 = v2167.z + v2185;
																let v2187 = pool_[v2186];
																let v2188 = bitcast<f32>(v2187.x);
																let v2189 = bitcast<f32>(v2187.y);
																let v2190 = bitcast<f32>(v2187.z);
																let v2191 = pool_[v2186 + 1u];
																let v2192 = bitcast<f32>(v2191.x);
																let v2193 = bitcast<f32>(v2191.y);
																let v2194 = bitcast<f32>(v2191.z);
																let v2195 = pool_[v2186 + 2u];
																let v2196 = bitcast<f32>(v2195.x);
																let v2197 = bitcast<f32>(v2195.y);
																let v2198 = bitcast<f32>(v2195.z);
																var v2199 = v2188;
																var v2200 = v2189;
																var v2201 = v2190;
																var v2202 = v2192;
																var v2203 = v2193;
																var v2204 = v2194;
																var v2205 = v2196;
																var v2206 = v2197;
																var v2207 = v2198;
																if v2078 {
																	let v2208 = colliders_[v1917 + 2u];
																	let v2209 = v2208.x + v2185;
																	let v2210 = pool_[v2209];
																	let v2211 = pool_[v2209 + 1u];
																	let v2212 = pool_[v2209 + 2u];
																	v2199 = (v2188 - (v2066 * bitcast<f32>(v2210.x)));
																	v2200 = (v2189 - (v2066 * bitcast<f32>(v2210.y)));
																	v2201 = (v2190 - (v2066 * bitcast<f32>(v2210.z)));
																	v2202 = (v2192 - (v2066 * bitcast<f32>(v2211.x)));
																	v2203 = (v2193 - (v2066 * bitcast<f32>(v2211.y)));
																	v2204 = (v2194 - (v2066 * bitcast<f32>(v2211.z)));
																	v2205 = (v2196 - (v2066 * bitcast<f32>(v2212.x)));
																	v2206 = (v2197 - (v2066 * bitcast<f32>(v2212.y)));
																	v2207 = (v2198 - (v2066 * bitcast<f32>(v2212.z)));
																}
																let v2213 = (v2199 - v2067);
																let v2214 = (v2200 - v2068);
																let v2215 = (v2201 - v2069);
																let v2216 = (v2202 - v2067);
																let v2217 = (v2203 - v2068);
																let v2218 = (v2204 - v2069);
																let v2219 = (v2205 - v2067);
																let v2220 = (v2206 - v2068);
																let v2221 = (v2207 - v2069);
																let v2222 = (v2060 * max(max(min(min(v2213, v2216), v2219), (0f - max(max(v2213, v2216), v2219))), 0f));
																let v2223 = (v2061 * max(max(min(min(v2214, v2217), v2220), (0f - max(max(v2214, v2217), v2220))), 0f));
																let v2224 = (v2063 * max(max(min(min(v2215, v2218), v2221), (0f - max(max(v2215, v2218), v2221))), 0f));
																var v2225 = v2184;
																var v2226 = v2183;
																var v2227 = v2182;
																var v2228 = v2181;
																var v2229 = v2180;
																if (!((((v2222 * v2222) + (v2223 * v2223)) + (v2224 * v2224)) >= v2180)) {
																	let v2230 = (((v2048 * v2213) + (v2051 * v2214)) + (v2055 * v2215));
																	let v2231 = (((v2049 * v2213) + (v2053 * v2214)) + (v2056 * v2215));
																	let v2232 = (((v2050 * v2213) + (v2054 * v2214)) + (v2058 * v2215));
																	let v2233 = (((v2048 * v2216) + (v2051 * v2217)) + (v2055 * v2218));
																	let v2234 = (((v2049 * v2216) + (v2053 * v2217)) + (v2056 * v2218));
																	let v2235 = (((v2050 * v2216) + (v2054 * v2217)) + (v2058 * v2218));
																	let v2236 = (((v2048 * v2219) + (v2051 * v2220)) + (v2055 * v2221));
																	let v2237 = (((v2049 * v2219) + (v2053 * v2220)) + (v2056 * v2221));
																	let v2238 = (((v2050 * v2219) + (v2054 * v2220)) + (v2058 * v2221));
																	let v2239 = (v2233 - v2230);
																	let v2240 = (v2234 - v2231);
																	let v2241 = (v2235 - v2232);
																	let v2242 = (v2236 - v2233);
																	let v2243 = (v2237 - v2234);
																	let v2244 = (v2238 - v2235);
																	let v2245 = (v2230 - v2236);
																	let v2246 = (v2231 - v2237);
																	let v2247 = (v2232 - v2238);
																	let v2248 = ((v2240 * v2244) - (v2241 * v2243));
																	let v2249 = ((v2241 * v2242) - (v2239 * v2244));
																	let v2250 = ((v2239 * v2243) - (v2240 * v2242));
																	let v2251 = inverseSqrt((((v2250 * v2250) + ((v2248 * v2248) + (v2249 * v2249))) + 1e-30f));
																	let v2252 = (v2248 * v2251);
																	let v2253 = (v2249 * v2251);
																	let v2254 = (v2250 * v2251);
																	let v2255 = ((v2232 * v2254) + ((v2230 * v2252) + (v2231 * v2253)));
																	let v2256 = (-v2255);
																	var v2257 = v2180;
																	var v2258 = v2181;
																	var v2259 = v2182;
																	var v2260 = v2183;
																	var v2261 = v2184;
																	if (!((v2255 * v2255) >= v2180)) {
																		let v2262 = ((((((v2230 * v2240) - (v2231 * v2239)) * v2254) + ((((v2231 * v2241) - (v2232 * v2240)) * v2252) + (((v2232 * v2239) - (v2230 * v2241)) * v2253))) > 0f) & (((((v2233 * v2243) - (v2234 * v2242)) * v2254) + ((((v2234 * v2244) - (v2235 * v2243)) * v2252) + (((v2235 * v2242) - (v2233 * v2244)) * v2253))) > 0f));
																		let v2263 = ((((((v2236 * v2246) - (v2237 * v2245)) * v2254) + ((((v2237 * v2247) - (v2238 * v2246)) * v2252) + (((v2238 * v2245) - (v2236 * v2247)) * v2253))) > 0f) & v2262);
																		var v2264 = f32();
																		var v2265 = f32();
																		var v2266 = f32();
																		var v2267 = false;
																		var v2268 = true;
																		if (!v2263) {
																			let v2269 = min(max(((-((v2232 * v2241) + ((v2230 * v2239) + (v2231 * v2240)))) / (((v2241 * v2241) + ((v2239 * v2239) + (v2240 * v2240))) + 1e-36f)), 0f), 1f);
																			let v2270 = (v2230 + (v2239 * v2269));
																			let v2271 = (v2231 + (v2240 * v2269));
																			let v2272 = (v2232 + (v2241 * v2269));
																			let v2273 = min(max(((-((v2235 * v2244) + ((v2233 * v2242) + (v2234 * v2243)))) / (((v2244 * v2244) + ((v2242 * v2242) + (v2243 * v2243))) + 1e-36f)), 0f), 1f);
																			let v2274 = (v2233 + (v2242 * v2273));
																			let v2275 = (v2234 + (v2243 * v2273));
																			let v2276 = (v2235 + (v2244 * v2273));
																			let v2277 = (((v2272 * v2272) + ((v2270 * v2270) + (v2271 * v2271))) < ((v2276 * v2276) + ((v2274 * v2274) + (v2275 * v2275))));
																			let v2278 = select(v2274, v2270, v2277);
																			let v2279 = select(v2275, v2271, v2277);
																			let v2280 = select(v2276, v2272, v2277);
																			let v2281 = min(max(((-((v2238 * v2247) + ((v2236 * v2245) + (v2237 * v2246)))) / (((v2247 * v2247) + ((v2245 * v2245) + (v2246 * v2246))) + 1e-36f)), 0f), 1f);
																			let v2282 = (v2236 + (v2245 * v2281));
																			let v2283 = (v2237 + (v2246 * v2281));
																			let v2284 = (v2238 + (v2247 * v2281));
																			let v2285 = (((v2280 * v2280) + ((v2278 * v2278) + (v2279 * v2279))) < ((v2284 * v2284) + ((v2282 * v2282) + (v2283 * v2283))));
																			let v2286 = select(v2282, v2278, v2285);
																			let v2287 = select(v2283, v2279, v2285);
																			let v2288 = select(v2284, v2280, v2285);
																			v2264 = (-v2288);
																			v2265 = (-v2287);
																			v2266 = (-v2286);
																			v2267 = (((v2288 * v2288) + ((v2286 * v2286) + (v2287 * v2287))) < v2180);
																			v2268 = false;
																		}
																		var v2289 = v2264;
																		var v2290 = v2265;
																		var v2291 = v2266;
																		var v2292 = v2267;
																		if v2268 {
																			v2289 = (v2254 * v2256);
																			v2290 = (v2253 * v2256);
																			v2291 = (v2252 * v2256);
																			v2292 = true;
																		}
																		var v2293 = v2180;
																		var v2294 = v2181;
																		var v2295 = v2182;
																		var v2296 = v2183;
																		var v2297 = v2184;
																		if v2292 {
																			let v2298 = (((v2291 * v2291) + (v2290 * v2290)) + (v2289 * v2289));
																			let v2299 = (v2298 > 1e-24f);
																			v2293 = v2298;
																			v2294 = select(v2252, v2291, v2299);
																			v2295 = select(v2253, v2290, v2299);
																			v2296 = select(v2254, v2289, v2299);
																			v2297 = true;
																		}
																		v2257 = v2293;
																		v2258 = v2294;
																		v2259 = v2295;
																		v2260 = v2296;
																		v2261 = v2297;
																	}
																	v2225 = v2261;
																	v2226 = v2260;
																	v2227 = v2259;
																	v2228 = v2258;
																	v2229 = v2257;
																}
																let v2300 = (v2179 + 1u);
																if (v2300 == v2113) {
																	v2174 = v2225;
																	v2175 = v2226;
																	v2176 = v2227;
																	v2177 = v2228;
																	v2178 = v2229;
																	break;
																}
																else {
																	v2168 = v2300;
																	v2169 = v2229;
																	v2170 = v2228;
																	v2171 = v2227;
																	v2172 = v2226;
																	v2173 = v2225;
																	continue;
																}
															}
															v2160 = true;
															v2161 = v2178;
															v2162 = v2177;
															v2163 = v2176;
															v2164 = v2175;
															v2165 = v2174;
														}
														v2153 = v2165;
														v2154 = v2164;
														v2155 = v2163;
														v2156 = v2162;
														v2157 = v2161;
														v2158 = v2160;
														v2159 = v2110;
													}
													var v2301 = u32();
													var v2302 = u32();
													var v2303 = f32();
													var v2304 = true;
													if (v2111 != 0u) {
														let v2305 = (v2111 + 4294967295u);
														let v2306 = stack[v2305 * 2u];
														let v2307 = stack[v2305 * 2u + 1u];
														v2301 = v2305;
														v2302 = v2306;
														v2303 = bitcast<f32>(v2307);
														v2304 = false;
													}
													if v2304 {
														v2089 = v2153;
														v2090 = v2154;
														v2091 = v2155;
														v2092 = v2156;
														v2093 = v2157;
														v2094 = v2158;
														v2095 = v2159;
														break;
													}
													else {
														v2079 = v2153;
														v2080 = v2154;
														v2081 = v2155;
														v2082 = v2156;
														v2083 = v2157;
														v2084 = v2158;
														v2085 = v2303;
														v2086 = v2302;
														v2087 = v2159;
														v2088 = v2301;
														continue;
													}
												}
												let v2308 = inverseSqrt((((v2090 * v2090) + ((v2091 * v2091) + (v2092 * v2092))) + 1e-30f));
												v2043 = (v2090 * v2308);
												v2044 = (v2091 * v2308);
												v2045 = (v2092 * v2308);
												v2046 = select(select(max(sqrt(v2095), v1815), v1815, v2094), sqrt(v2093), v2089);
											}
											var v2309 = v1916;
											var v2310 = v1915;
											var v2311 = v1914;
											var v2312 = v1913;
											if (!(v2046 >= v1815)) {
												var v2313 = v1913;
												var v2314 = v1914;
												var v2315 = v1915;
												var v2316 = v1916;
												if (abs(v2046) < abs(v1916)) {
													v2313 = (((v1924 * v2045) + (v1929 * v2044)) + (v1933 * v2043));
													v2314 = (((v1925 * v2045) + (v1930 * v2044)) + (v1934 * v2043));
													v2315 = (((v1927 * v2045) + (v1931 * v2044)) + (v1935 * v2043));
													v2316 = v2046;
												}
												v2309 = v2316;
												v2310 = v2315;
												v2311 = v2314;
												v2312 = v2313;
											}
											let v2317 = (v1912 + 1u);
											if (v2317 == v1867) {
												v1908 = v2309;
												v1909 = v2310;
												v1910 = v2311;
												v1911 = v2312;
												break;
											}
											else {
												v1903 = v2317;
												v1904 = v2312;
												v1905 = v2311;
												v1906 = v2310;
												v1907 = v2309;
												continue;
											}
										}
										v1898 = v1911;
										v1899 = v1910;
										v1900 = v1909;
										v1901 = v1908;
									}
									var v2318 = u32();
									var v2319 = u32();
									var v2320 = f32();
									var v2321 = true;
									if (v1865 != 0u) {
										let v2322 = (v1865 + 4294967295u);
										let v2323 = stack[v2322 * 2u + 64u];
										let v2324 = stack[v2322 * 2u + 65u];
										v2318 = v2322;
										v2319 = v2323;
										v2320 = bitcast<f32>(v2324);
										v2321 = false;
									}
									if v2321 {
										v1851 = v1898;
										v1852 = v1899;
										v1853 = v1900;
										v1854 = v1901;
										break;
									}
									else {
										v1844 = v1901;
										v1845 = v1900;
										v1846 = v1899;
										v1847 = v1898;
										v1848 = v2320;
										v1849 = v2319;
										v1850 = v2318;
										continue;
									}
								}
								v1835 = v1851;
								v1836 = v1852;
								v1837 = v1853;
								v1838 = v1854;
							}
							v1828 = v1838;
							v1829 = v1837;
							v1830 = v1836;
							v1831 = v1835;
						}
						var v2325 = v1827;
						var v2326 = v1826;
						var v2327 = v1825;
						var v2328 = u32();
						var v2329 = true;
						if (!(v1828 >= v1815)) {
							var v2330 = true;
							var v2331 = 1f;
							var v2332 = bool();
							var v2333 = f32();
							var v2334 = f32();
							var v2335 = f32();
							var v2336 = bool();
							var v2337 = f32();
							var v2338 = f32();
							var v2339 = f32();
							loop {
								let v2340 = v2330;
								let v2341 = v2331;
								let v2342 = ((v1787 * v2341) - v1828);
								let v2343 = (v1827 + (v1831 * v2342));
								let v2344 = (v1826 + (v1830 * v2342));
								let v2345 = (v1825 + (v1829 * v2342));
								let v2346 = (v2343 - v23);
								let v2347 = (v2344 - v24);
								let v2348 = (v2345 - v25);
								let v2349 = ((v30 * v2348) + ((v27 * v2346) + (v28 * v2347)));
								let v2350 = ((v33 * v2348) + ((v31 * v2346) + (v32 * v2347)));
								let v2351 = ((v36 * v2348) + ((v34 * v2346) + (v35 * v2347)));
								let v2352 = (v23 + ((v34 * v2351) + ((v27 * v2349) + (v31 * v2350))));
								let v2353 = (v24 + ((v35 * v2351) + ((v28 * v2349) + (v32 * v2350))));
								let v2354 = (v25 + ((v36 * v2351) + ((v30 * v2349) + (v33 * v2350))));
								var v2355 = bool();
								var v2356 = false;
								var v2357 = true;
								if v857 {
									let v2358 = fill_[v7 + 4u];
									let v2359 = bitcast<f32>(v2358.y);
									let v2360 = bitcast<f32>(v2358.z);
									let v2361 = bitcast<f32>(v2358.w);
									var v2362 = f32();
									var v2363 = false;
									var v2364 = true;
									if (i32(v856.x) >= i32(2u)) {
										var v2365 = f32();
										var v2366 = false;
										var v2367 = true;
										if (i32(v856.x) >= i32(3u)) {
											var v2368 = f32();
											var v2369 = true;
											if (v856.x == 3u) {
												let v2370 = (v2350 - min(max(v2350, (v2359 - v2360)), (v2360 - v2359)));
												v2368 = (sqrt(((v2351 * v2351) + ((v2349 * v2349) + (v2370 * v2370)))) - v2359);
												v2369 = false;
											}
											v2365 = v2368;
											v2366 = v2369;
											v2367 = false;
										}
										var v2371 = v2365;
										if v2367 {
											let v2372 = (abs(sqrt(((v2349 * v2349) + (v2351 * v2351)))) - v2359);
											let v2373 = (abs(v2350) - v2360);
											let v2374 = max(v2372, 0f);
											let v2375 = max(v2373, 0f);
											let v2376 = sqrt(((v2374 * v2374) + (v2375 * v2375)));
											var v2377 = v2376;
											if (!(v2376 > 1e-12f)) {
												v2377 = select(v2373, select((-1e+30f), v2372, (v2372 >= (-1e+30f))), ((!(v2373 >= v2372)) | (!(v2373 >= (-1e+30f)))));
											}
											v2371 = v2377;
										}
										v2362 = v2371;
										v2363 = v2366;
										v2364 = false;
									}
									var v2378 = v2362;
									var v2379 = false;
									var v2380 = v2363;
									if v2364 {
										var v2381 = f32();
										var v2382 = true;
										if (i32(v856.x) >= i32(1u)) {
											let v2383 = (abs(v2349) - v2359);
											let v2384 = (abs(v2350) - v2360);
											let v2385 = (abs(v2351) - v2361);
											let v2386 = max(v2383, 0f);
											let v2387 = max(v2384, 0f);
											let v2388 = max(v2385, 0f);
											let v2389 = sqrt((((v2386 * v2386) + (v2387 * v2387)) + (v2388 * v2388)));
											var v2390 = v2389;
											if (!(v2389 > 1e-12f)) {
												v2390 = select(v2384, select(v2385, v2383, (v2383 >= v2385)), select((!(v2384 >= v2385)), true, (!(v2384 >= v2383))));
											}
											v2381 = v2390;
											v2382 = false;
										}
										var v2391 = false;
										var v2392 = v2363;
										if v2382 {
											v2391 = true;
											v2392 = (v856.x != 0u);
										}
										v2378 = v2381;
										v2379 = v2391;
										v2380 = v2392;
									}
									var v2393 = v2378;
									var v2394 = v2379;
									if v2380 {
										v2393 = (((v2349 * v2359) + (v2350 * v2360)) + (v2351 * v2361));
										v2394 = false;
									}
									var v2395 = v2393;
									if v2394 {
										v2395 = (sqrt(((v2351 * v2351) + ((v2349 * v2349) + (v2350 * v2350)))) - v2359);
									}
									v2355 = (v2395 <= 0f);
									v2356 = true;
									v2357 = false;
								}
								var v2396 = v2355;
								var v2397 = false;
								var v2398 = v2356;
								if v2357 {
									let v2399 = fill_[v7 + 7u];
									let v2400 = fill_[v7 + 8u];
									let v2401 = fill_[v7 + 9u];
									let v2402 = (((v2349 * bitcast<f32>(v2399.y)) + (v2350 * bitcast<f32>(v2400.x))) + (v2351 * bitcast<f32>(v2400.w)));
									let v2403 = (((v2349 * bitcast<f32>(v2399.z)) + (v2350 * bitcast<f32>(v2400.y))) + (v2351 * bitcast<f32>(v2401.x)));
									let v2404 = (((v2349 * bitcast<f32>(v2399.w)) + (v2350 * bitcast<f32>(v2400.z))) + (v2351 * bitcast<f32>(v2401.y)));
									let v2405 = fill_[v7];
									let v2406 = fill_[v7 + 10u];
									let v2407 = (v2406.y == 0u);
									var v2408 = bool();
									var v2409 = v2407;
									var v2410 = v2356;
									if (!v2407) {
										let v2411 = pool_[v2405.x];
										let v2412 = pool_[v2405.x + 1u];
										let v2413 = max(max((bitcast<f32>(v2411.z) - v2404), (v2404 - bitcast<f32>(v2412.z))), 0f);
										let v2414 = max(max((bitcast<f32>(v2411.y) - v2403), (v2403 - bitcast<f32>(v2412.y))), 0f);
										let v2415 = max(max((bitcast<f32>(v2411.x) - v2402), (v2402 - bitcast<f32>(v2412.x))), 0f);
										var v2416 = bool();
										var v2417 = true;
										var v2418 = v2356;
										if (!(((v2413 * v2413) + ((v2414 * v2414) + (v2415 * v2415))) > 0f)) {
											let v2419 = fill_[v7 + 1u];
											var v2420 = bool();
											var v2421 = true;
											if (v2419.z != 0u) {
												stack[0u] = 0u;
												var v2422 = 1u;
												var v2423 = 0f;
												var v2424 = f32();
												loop {
													let v2425 = v2422;
													let v2426 = v2423;
													let v2427 = (v2425 + 4294967295u);
													let v2428 = stack[v2427];
													let v2429 = v2419.z + v2428 * 2u;
													let v2430 = pool_[v2429];
													let v2431 = (bitcast<f32>(v2430.x) - v2402);
													let v2432 = (bitcast<f32>(v2430.y) - v2403);
													let v2433 = (bitcast<f32>(v2430.z) - v2404);
													let v2434 = (((v2431 * v2431) + (v2432 * v2432)) + (v2433 * v2433));
													var v2435 = u32();
													var v2436 = f32();
													var v2437 = true;
													if (!(v2434 > bitcast<f32>(v2430.w))) {
														let v2438 = v2405.x + v2428 * 2u;
														let v2439 = pool_[v2438];
														let v2440 = pool_[v2438 + 1u];
														var v2441 = v2427;
														if (v2440.w == 0u) {
															stack[v2427] = v2439.w;
															stack[v2425] = (v2439.w + 1u);
															v2441 = (v2425 + 1u);
														}
														let v2442 = (v2440.w + v2439.w);
														var v2443 = v2426;
														if (v2439.w < v2442) {
															let v2444 = fill_[v7 + 2u];
															let v2445 = select(0f, (bitcast<f32>(v2444.w) + 0f), (bitcast<f32>(v2444.z) > 0f));
															let v2446 = fill_[v7];
															let v2447 = (!(v2445 == 0f));
															var v2448 = v2426;
															var v2449 = v2439.w;
															var v2450 = f32();
															loop {
																let v2451 = v2448;
																let v2452 = v2449;
																let v2453 = (v2452 * 3u);
																let v2454 = v2446.z + v2453;
																let v2455 = pool_[v2454];
																let v2456 = bitcast<f32>(v2455.x);
																let v2457 = bitcast<f32>(v2455.y);
																let v2458 = bitcast<f32>(v2455.z);
																let v2459 = pool_[v2454 + 1u];
																let v2460 = bitcast<f32>(v2459.x);
																let v2461 = bitcast<f32>(v2459.y);
																let v2462 = bitcast<f32>(v2459.z);
																let v2463 = pool_[v2454 + 2u];
																let v2464 = bitcast<f32>(v2463.x);
																let v2465 = bitcast<f32>(v2463.y);
																let v2466 = bitcast<f32>(v2463.z);
																var v2467 = v2456;
																var v2468 = v2457;
																var v2469 = v2458;
																var v2470 = v2460;
																var v2471 = v2461;
																var v2472 = v2462;
																var v2473 = v2464;
																var v2474 = v2465;
																var v2475 = v2466;
																if v2447 {
																	let v2476 = fill_[v7 + 2u];
																	let v2477 = v2476.x + v2453;
																	let v2478 = pool_[v2477];
																	let v2479 = pool_[v2477 + 1u];
																	let v2480 = pool_[v2477 + 2u];
																	v2467 = (v2456 - (v2445 * bitcast<f32>(v2478.x)));
																	v2468 = (v2457 - (v2445 * bitcast<f32>(v2478.y)));
																	v2469 = (v2458 - (v2445 * bitcast<f32>(v2478.z)));
																	v2470 = (v2460 - (v2445 * bitcast<f32>(v2479.x)));
																	v2471 = (v2461 - (v2445 * bitcast<f32>(v2479.y)));
																	v2472 = (v2462 - (v2445 * bitcast<f32>(v2479.z)));
																	v2473 = (v2464 - (v2445 * bitcast<f32>(v2480.x)));
																	v2474 = (v2465 - (v2445 * bitcast<f32>(v2480.y)));
																	v2475 = (v2466 - (v2445 * bitcast<f32>(v2480.z)));
																}
																let v2481 = (v2467 - v2402);
																let v2482 = (v2468 - v2403);
																let v2483 = (v2469 - v2404);
																let v2484 = inverseSqrt(((((v2481 * v2481) + (v2482 * v2482)) + (v2483 * v2483)) + 1e-30f));
																let v2485 = (v2481 * v2484);
																let v2486 = (v2482 * v2484);
																let v2487 = (v2483 * v2484);
																let v2488 = (v2470 - v2402);
																let v2489 = (v2471 - v2403);
																let v2490 = (v2472 - v2404);
																let v2491 = inverseSqrt(((((v2488 * v2488) + (v2489 * v2489)) + (v2490 * v2490)) + 1e-30f));
																let v2492 = (v2488 * v2491);
																let v2493 = (v2489 * v2491);
																let v2494 = (v2490 * v2491);
																let v2495 = (v2473 - v2402);
																let v2496 = (v2474 - v2403);
																let v2497 = (v2475 - v2404);
																let v2498 = inverseSqrt(((((v2495 * v2495) + (v2496 * v2496)) + (v2497 * v2497)) + 1e-30f));
																let v2499 = (v2495 * v2498);
																let v2500 = (v2496 * v2498);
																let v2501 = (v2497 * v2498);
																let v2502 = ((v2487 * ((v2492 * v2500) - (v2493 * v2499))) + ((v2485 * ((v2493 * v2501) - (v2494 * v2500))) + (v2486 * ((v2494 * v2499) - (v2492 * v2501)))));
																let v2503 = (((v2487 * v2501) + ((v2485 * v2499) + (v2486 * v2500))) + ((((v2487 * v2494) + ((v2485 * v2492) + (v2486 * v2493))) + 1f) + ((v2494 * v2501) + ((v2492 * v2499) + (v2493 * v2500)))));
																var v2504 = 0f;
																if (!((v2502 == 0f) & (v2503 >= 0f))) {
																	v2504 = (atan2(v2502, v2503) * 2f);
																}
																let v2505 = (v2451 + v2504);
																let v2506 = (v2452 + 1u);
																if (v2506 == v2442) {
																	v2450 = v2505;
																	break;
																}
																else {
																	v2448 = v2505;
																	v2449 = v2506;
																	continue;
																}
															}
															v2443 = v2450;
														}
														v2435 = v2441;
														v2436 = v2443;
														v2437 = false;
													}
													var v2507 = v2436;
													var v2508 = v2435;
													if v2437 {
														let v2509 = pool_[v2429 + 1u];
														let v2510 = inverseSqrt((v2434 + 1e-30f));
														v2507 = (v2426 + (((bitcast<f32>(v2509.z) * (v2433 * v2510)) + ((bitcast<f32>(v2509.x) * (v2431 * v2510)) + (bitcast<f32>(v2509.y) * (v2432 * v2510)))) / v2434));
														v2508 = v2427;
													}
													if (v2508 == 0u) {
														v2424 = v2507;
														break;
													}
													else {
														v2422 = v2508;
														v2423 = v2507;
														continue;
													}
												}
												v2420 = (((v2424 * 0.07957747f) * f32(i32(v2406.y))) > 0.5f);
												v2421 = false;
											}
											var v2511 = v2420;
											if v2421 {
												let v2512 = fill_[v7 + 2u];
												let v2513 = select(0f, (bitcast<f32>(v2512.w) + 0f), (bitcast<f32>(v2512.z) > 0f));
												let v2514 = inverseSqrt(1.0927265f);
												let v2515 = (v2514 * 0.1373f);
												let v2516 = (v2514 * 0.2718f);
												let v2517 = (abs(v2516) < 0.7f);
												let v2518 = select(1f, 0f, v2517);
												let v2519 = select(0f, 1f, v2517);
												let v2520 = ((v2514 * v2519) - (v2516 * 0f));
												let v2521 = ((v2516 * v2518) - (v2515 * v2519));
												let v2522 = ((v2515 * 0f) - (v2514 * v2518));
												let v2523 = inverseSqrt((((v2522 * v2522) + ((v2520 * v2520) + (v2521 * v2521))) + 1e-30f));
												let v2524 = (v2523 * v2520);
												let v2525 = (v2523 * v2521);
												let v2526 = (v2523 * v2522);
												let v2527 = ((v2516 * v2525) - (v2514 * v2526));
												let v2528 = ((v2515 * v2526) - (v2516 * v2524));
												let v2529 = ((v2514 * v2524) - (v2515 * v2525));
												let v2530 = fill_[v7 + 3u];
												let v2531 = v2405.x + (v2530.x * u32(min(max((v2513 * bitcast<f32>(v2530.y)), 0f), 7f))) * 2u;
												let v2532 = pool_[v2531];
												let v2533 = pool_[v2531 + 1u];
												let v2534 = (bitcast<f32>(v2532.y) - v2403);
												let v2535 = (bitcast<f32>(v2533.y) - v2403);
												let v2536 = ((bitcast<f32>(v2532.x) - v2402) * 7.2833214f);
												let v2537 = ((bitcast<f32>(v2532.z) - v2404) * 3.6791756f);
												let v2538 = ((bitcast<f32>(v2533.x) - v2402) * 7.2833214f);
												let v2539 = ((bitcast<f32>(v2533.z) - v2404) * 3.6791756f);
												let v2540 = max(max(min(v2536, v2538), min(v2534, v2535)), max(min(v2537, v2539), 0f));
												let v2541 = (!(v2513 == 0f));
												var v2542 = 0u;
												var v2543 = select(3e+38f, v2540, (v2540 <= (min(min(max(v2536, v2538), max(v2534, v2535)), max(v2537, v2539)) * 1.0001f)));
												var v2544 = (v2533.w | (v2532.w << 3u));
												var v2545 = 0u;
												var v2546 = u32();
												loop {
													let v2547 = v2542;
													let v2548 = v2543;
													let v2549 = v2544;
													let v2550 = v2545;
													let v2551 = (v2548 < 3e+38f);
													let v2552 = (v2549 & 7u);
													var v2553 = v2549;
													var v2554 = v2550;
													var v2555 = v2551;
													var v2556 = v2552;
													if (v2551 & (v2552 == 0u)) {
														var v2557 = v2550;
														var v2558 = v2549;
														var v2559 = u32();
														var v2560 = bool();
														var v2561 = u32();
														var v2562 = u32();
														loop {
															let v2563 = v2557;
															let v2564 = v2558;
															let v2565 = v2531 + (v2564 >> 3u) * 2u;
															let v2566 = pool_[v2565];
															let v2567 = pool_[v2565 + 1u];
															let v2568 = (v2567.w | (v2566.w << 3u));
															let v2569 = (bitcast<f32>(v2566.y) - v2403);
															let v2570 = (bitcast<f32>(v2567.y) - v2403);
															let v2571 = ((bitcast<f32>(v2566.x) - v2402) * 7.2833214f);
															let v2572 = ((bitcast<f32>(v2566.z) - v2404) * 3.6791756f);
															let v2573 = ((bitcast<f32>(v2567.x) - v2402) * 7.2833214f);
															let v2574 = ((bitcast<f32>(v2567.z) - v2404) * 3.6791756f);
															let v2575 = max(max(min(v2571, v2573), min(v2569, v2570)), max(min(v2572, v2574), 0f));
															let v2576 = select(3e+38f, v2575, (v2575 <= (min(min(max(v2571, v2573), max(v2569, v2570)), max(v2572, v2574)) * 1.0001f)));
															let v2577 = pool_[v2565 + 2u];
															let v2578 = pool_[v2565 + 3u];
															let v2579 = (v2578.w | (v2577.w << 3u));
															let v2580 = (bitcast<f32>(v2577.y) - v2403);
															let v2581 = (bitcast<f32>(v2578.y) - v2403);
															let v2582 = ((bitcast<f32>(v2577.x) - v2402) * 7.2833214f);
															let v2583 = ((bitcast<f32>(v2577.z) - v2404) * 3.6791756f);
															let v2584 = ((bitcast<f32>(v2578.x) - v2402) * 7.2833214f);
															let v2585 = ((bitcast<f32>(v2578.z) - v2404) * 3.6791756f);
															let v2586 = max(max(min(v2582, v2584), min(v2580, v2581)), max(min(v2583, v2585), 0f));
															let v2587 = select(3e+38f, v2586, (v2586 <= (min(min(max(v2582, v2584), max(v2580, v2581)), max(v2583, v2585)) * 1.0001f)));
															let v2588 = (v2576 <= v2587);
															let v2589 = select(v2576, v2587, v2588);
															let v2590 = select(v2579, v2568, v2588);
															let v2591 = select(v2587, v2576, v2588);
															var v2592 = v2563;
															if (v2589 < 3e+38f) {
																stack[v2563 * 2u] = select(v2568, v2579, v2588);
																stack[v2563 * 2u + 1u] = bitcast<u32>(v2589);
																v2592 = (v2563 + 1u);
															}
															let v2593 = (v2591 < 3e+38f);
															let v2594 = (v2590 & 7u);
															if (!(v2593 & (v2594 == 0u))) {
																v2559 = v2592;
																v2560 = v2593;
																v2561 = v2594;
																v2562 = v2590;
																break;
															}
															else {
																v2557 = v2592;
																v2558 = v2590;
																continue;
															}
														}
														v2553 = v2562;
														v2554 = v2559;
														v2555 = v2560;
														v2556 = v2561;
													}
													var v2595 = v2547;
													if (v2555 & (v2556 != 0u)) {
														let v2596 = (v2553 >> 3u);
														let v2597 = fill_[v7];
														var v2598 = 0u;
														var v2599 = v2547;
														var v2600 = u32();
														loop {
															let v2601 = v2598;
															let v2602 = v2599;
															let v2603 = ((v2601 + v2596) * 3u);
															let v2604 = v2597.z + v2603;
															let v2605 = pool_[v2604];
															let v2606 = bitcast<f32>(v2605.x);
															let v2607 = bitcast<f32>(v2605.y);
															let v2608 = bitcast<f32>(v2605.z);
															let v2609 = pool_[v2604 + 1u];
															let v2610 = bitcast<f32>(v2609.x);
															let v2611 = bitcast<f32>(v2609.y);
															let v2612 = bitcast<f32>(v2609.z);
															let v2613 = pool_[v2604 + 2u];
															let v2614 = bitcast<f32>(v2613.x);
															let v2615 = bitcast<f32>(v2613.y);
															let v2616 = bitcast<f32>(v2613.z);
															var v2617 = v2606;
															var v2618 = v2607;
															var v2619 = v2608;
															var v2620 = v2610;
															var v2621 = v2611;
															var v2622 = v2612;
															var v2623 = v2614;
															var v2624 = v2615;
															var v2625 = v2616;
															if v2541 {
																let v2626 = fill_[v7 + 2u];
																let v2627 = v2626.x + v2603;
																let v2628 = pool_[v2627];
																let v2629 = pool_[v2627 + 1u];
																let v2630 = pool_[v2627 + 2u];
																v2617 = (v2606 - (v2513 * bitcast<f32>(v2628.x)));
																v2618 = (v2607 - (v2513 * bitcast<f32>(v2628.y)));
																v2619 = (v2608 - (v2513 * bitcast<f32>(v2628.z)));
																v2620 = (v2610 - (v2513 * bitcast<f32>(v2629.x)));
																v2621 = (v2611 - (v2513 * bitcast<f32>(v2629.y)));
																v2622 = (v2612 - (v2513 * bitcast<f32>(v2629.z)));
																v2623 = (v2614 - (v2513 * bitcast<f32>(v2630.x)));
																v2624 = (v2615 - (v2513 * bitcast<f32>(v2630.y)));
																v2625 = (v2616 - (v2513 * bitcast<f32>(v2630.z)));
															}
															let v2631 = (v2617 - v2402);
															let v2632 = (v2618 - v2403);
															let v2633 = (v2619 - v2404);
															let v2634 = (((v2524 * v2631) + (v2525 * v2632)) + (v2526 * v2633));
															let v2635 = (((v2515 * v2631) + (v2514 * v2632)) + (v2516 * v2633));
															let v2636 = (((v2527 * v2631) + (v2528 * v2632)) + (v2529 * v2633));
															let v2637 = (v2620 - v2402);
															let v2638 = (v2621 - v2403);
															let v2639 = (v2622 - v2404);
															let v2640 = (((v2524 * v2637) + (v2525 * v2638)) + (v2526 * v2639));
															let v2641 = (((v2515 * v2637) + (v2514 * v2638)) + (v2516 * v2639));
															let v2642 = (((v2527 * v2637) + (v2528 * v2638)) + (v2529 * v2639));
															let v2643 = (v2623 - v2402);
															let v2644 = (v2624 - v2403);
															let v2645 = (v2625 - v2404);
															let v2646 = (((v2524 * v2643) + (v2525 * v2644)) + (v2526 * v2645));
															let v2647 = (((v2515 * v2643) + (v2514 * v2644)) + (v2516 * v2645));
															let v2648 = (((v2527 * v2643) + (v2528 * v2644)) + (v2529 * v2645));
															var v2649 = true;
															if (!(v2634 > v2640)) {
																v2649 = ((v2634 == v2640) & (v2636 > v2642));
															}
															let v2650 = (v2649 != ((select(v2636, v2642, v2649) * select(v2640, v2634, v2649)) > (select(v2634, v2640, v2649) * select(v2642, v2636, v2649))));
															var v2651 = true;
															if (!(v2640 > v2646)) {
																v2651 = ((v2640 == v2646) & (v2642 > v2648));
															}
															var v2652 = v2602;
															if (!(v2650 != (v2651 != ((select(v2642, v2648, v2651) * select(v2646, v2640, v2651)) > (select(v2640, v2646, v2651) * select(v2648, v2642, v2651)))))) {
																var v2653 = true;
																if (!(v2646 > v2634)) {
																	v2653 = ((v2646 == v2634) & (v2648 > v2636));
																}
																var v2654 = v2602;
																if (!(v2650 != (v2653 != ((select(v2648, v2636, v2653) * select(v2634, v2646, v2653)) > (select(v2646, v2634, v2653) * select(v2636, v2648, v2653)))))) {
																	let v2655 = (v2640 - v2634);
																	let v2656 = (v2641 - v2635);
																	let v2657 = (v2642 - v2636);
																	let v2658 = (v2646 - v2634);
																	let v2659 = (v2647 - v2635);
																	let v2660 = (v2648 - v2636);
																	let v2661 = ((!(((v2636 * ((v2655 * v2659) - (v2656 * v2658))) + ((v2634 * ((v2656 * v2660) - (v2657 * v2659))) + (v2635 * ((v2657 * v2658) - (v2655 * v2660))))) > 0f)) != v2650);
																	v2654 = (select(0u, select(4294967295u, 1u, v2650), v2661) + v2602);
																}
																v2652 = v2654;
															}
															let v2662 = (v2601 + 1u);
															if (v2662 == v2556) {
																v2600 = v2652;
																break;
															}
															else {
																v2598 = v2662;
																v2599 = v2652;
																continue;
															}
														}
														v2595 = v2600;
													}
													var v2663 = u32();
													var v2664 = u32();
													var v2665 = f32();
													var v2666 = true;
													if (v2554 != 0u) {
														let v2667 = (v2554 + 4294967295u);
														let v2668 = stack[v2667 * 2u];
														let v2669 = stack[v2667 * 2u + 1u];
														v2663 = v2667;
														v2664 = v2668;
														v2665 = bitcast<f32>(v2669);
														v2666 = false;
													}
													if v2666 {
														v2546 = v2595;
														break;
													}
													else {
														v2542 = v2595;
														v2543 = v2665;
														v2544 = v2664;
														v2545 = v2663;
														continue;
													}
												}
												v2511 = (i32((v2546 * v2406.y)) > i32(0u));
											}
											v2416 = v2511;
											v2417 = false;
											v2418 = true;
										}
										v2408 = v2416;
										v2409 = v2417;
										v2410 = v2418;
									}
									v2396 = v2408;
									v2397 = v2409;
									v2398 = v2410;
								}
								var v2670 = bool();
								var v2671 = bool();
								var v2672 = false;
								var v2673 = v2397;
								if v2398 {
									var v2674 = bool();
									var v2675 = bool();
									var v2676 = false;
									var v2677 = true;
									if v2396 {
										var v2678 = false;
										var v2679 = true;
										if v859 {
											var v2680 = v874;
											var v2681 = v873;
											var v2682 = v872;
											var v2683 = v878;
											var v2684 = v879;
											var v2685 = v880;
											var v2686 = v884;
											var v2687 = v885;
											var v2688 = v886;
											if v864 {
												v2680 = v915;
												v2681 = v914;
												v2682 = v913;
												v2683 = v916;
												v2684 = v917;
												v2685 = v918;
												v2686 = v919;
												v2687 = v920;
												v2688 = v921;
											}
											let v2689 = (v2352 - v890);
											let v2690 = (v2353 - v891);
											let v2691 = (v2354 - v892);
											let v2692 = (((abs(((v2691 * v2680) + ((v2690 * v2681) + (v2689 * v2682)))) <= v896) & (abs((((v2689 * v2683) + (v2690 * v2684)) + (v2691 * v2685))) <= v897)) & (abs((((v2689 * v2686) + (v2690 * v2687)) + (v2691 * v2688))) <= v898));
											v2678 = true;
											v2679 = v2692;
										}
										var v2693 = bool();
										var v2694 = bool();
										var v2695 = false;
										var v2696 = v2678;
										if v2679 {
											var v2697 = true;
											var v2698 = bool();
											var v2699 = false;
											if v45 {
												let v2700 = max(max((v902 - v2352), ((v2352 - v905) + 0f)), 0f);
												let v2701 = max(max((v903 - v2353), ((v2353 - v906) + 0f)), 0f);
												let v2702 = max(max((v904 - v2354), ((v2354 - v907) + 0f)), 0f);
												var v2703 = true;
												var v2704 = bool();
												var v2705 = false;
												if (!(((v2702 * v2702) + ((v2700 * v2700) + (v2701 * v2701))) >= v908)) {
													let v2706 = collider_bvh_[v909];
													let v2707 = collider_bvh_[v909 + 1u];
													let v2708 = max(max((bitcast<f32>(v2706.x) - v2352), ((v2352 - bitcast<f32>(v2707.x)) + 0f)), 0f);
													let v2709 = max(max((bitcast<f32>(v2706.y) - v2353), ((v2353 - bitcast<f32>(v2707.y)) + 0f)), 0f);
													let v2710 = max(max((bitcast<f32>(v2706.z) - v2354), ((v2354 - bitcast<f32>(v2707.z)) + 0f)), 0f);
													var v2711 = 0u;
													var v2712 = (((v2708 * v2708) + (v2709 * v2709)) + (v2710 * v2710));
													var v2713 = (v2707.w | (v2706.w << 3u));
													var v2714 = 0u;
													var v2715 = u32();
													loop {
														let v2716 = v2711;
														let v2717 = v2712;
														let v2718 = v2713;
														let v2719 = v2714;
														let v2720 = (v2717 < v908);
														let v2721 = (v2718 & 7u);
														var v2722 = v2718;
														var v2723 = v2719;
														var v2724 = v2720;
														var v2725 = v2721;
														if (v2720 & (v2721 == 0u)) {
															var v2726 = v2719;
															var v2727 = v2718;
															var v2728 = u32();
															var v2729 = bool();
															var v2730 = u32();
															var v2731 = u32();
															loop {
																let v2732 = v2726;
																let v2733 = v2727;
																let v2734 = v909 + (v2733 >> 3u) * 2u;
																let v2735 = collider_bvh_[v2734];
																let v2736 = collider_bvh_[v2734 + 1u];
																let v2737 = (v2736.w | (v2735.w << 3u));
																let v2738 = max(max((bitcast<f32>(v2735.x) - v2352), ((v2352 - bitcast<f32>(v2736.x)) + 0f)), 0f);
																let v2739 = max(max((bitcast<f32>(v2735.y) - v2353), ((v2353 - bitcast<f32>(v2736.y)) + 0f)), 0f);
																let v2740 = max(max((bitcast<f32>(v2735.z) - v2354), ((v2354 - bitcast<f32>(v2736.z)) + 0f)), 0f);
																let v2741 = (((v2738 * v2738) + (v2739 * v2739)) + (v2740 * v2740));
																let v2742 = collider_bvh_[v2734 + 2u];
																let v2743 = collider_bvh_[v2734 + 3u];
																let v2744 = (v2743.w | (v2742.w << 3u));
																let v2745 = max(max((bitcast<f32>(v2742.x) - v2352), ((v2352 - bitcast<f32>(v2743.x)) + 0f)), 0f);
																let v2746 = max(max((bitcast<f32>(v2742.y) - v2353), ((v2353 - bitcast<f32>(v2743.y)) + 0f)), 0f);
																let v2747 = max(max((bitcast<f32>(v2742.z) - v2354), ((v2354 - bitcast<f32>(v2743.z)) + 0f)), 0f);
																let v2748 = (((v2745 * v2745) + (v2746 * v2746)) + (v2747 * v2747));
																let v2749 = (v2741 <= v2748);
																let v2750 = select(v2741, v2748, v2749);
																let v2751 = select(v2744, v2737, v2749);
																let v2752 = select(v2748, v2741, v2749);
																var v2753 = v2732;
																if (v2750 < v908) {
																	stack[v2732 * 2u + 64u] = select(v2737, v2744, v2749);
																	stack[v2732 * 2u + 65u] = bitcast<u32>(v2750);
																	v2753 = (v2732 + 1u);
																}
																let v2754 = (v2752 < v908);
																let v2755 = (v2751 & 7u);
																if (!(v2754 & (v2755 == 0u))) {
																	v2728 = v2753;
																	v2729 = v2754;
																	v2730 = v2755;
																	v2731 = v2751;
																	break;
																}
																else {
																	v2726 = v2753;
																	v2727 = v2751;
																	continue;
																}
															}
															v2722 = v2731;
															v2723 = v2728;
															v2724 = v2729;
															v2725 = v2730;
														}
														var v2756 = v2716;
														if (v2724 & (v2725 != 0u)) {
															let v2757 = (v2722 >> 3u);
															var v2758 = 0u;
															var v2759 = v2716;
															var v2760 = u32();
															loop {
																let v2761 = v2758;
																let v2762 = v2759;
																let v2763 = (v2761 + v2757);
																let v2764 = v910 + v2763 * 27u;
																let v2765 = colliders_[v2764 + 4u];
																let v2766 = (v2765.x == 5u);
																let v2767 = (!v2766);
																let v2768 = colliders_[v2764 + 15u];
																let v2769 = (v2768.w == 2u);
																let v2770 = select(1u, select(2u, 4u, v2769), v2766);
																var v2771 = v2762;
																if (((v899 & (v2762 ^ 4294967295u)) & v2770) != 0u) {
																	let v2772 = colliders_[v2764 + 16u];
																	var v2773 = v2762;
																	if (v2772.x <= v2763) {
																		var v2774 = false;
																		var v2775 = true;
																		if (!(v2766 & v2769)) {
																			var v2776 = bool();
																			var v2777 = false;
																			var v2778 = true;
																			if v2767 {
																				let v2779 = colliders_[v2764 + 21u];
																				let v2780 = colliders_[v2764 + 22u];
																				let v2781 = (v2352 - bitcast<f32>(v2779.w));
																				let v2782 = (v2353 - bitcast<f32>(v2780.x));
																				let v2783 = (v2354 - bitcast<f32>(v2780.y));
																				let v2784 = colliders_[v2764 + 19u];
																				let v2785 = colliders_[v2764 + 20u];
																				let v2786 = (((v2781 * bitcast<f32>(v2784.z)) + (v2782 * bitcast<f32>(v2784.w))) + (v2783 * bitcast<f32>(v2785.x)));
																				let v2787 = (((v2781 * bitcast<f32>(v2785.y)) + (v2782 * bitcast<f32>(v2785.z))) + (v2783 * bitcast<f32>(v2785.w)));
																				let v2788 = (((v2781 * bitcast<f32>(v2779.x)) + (v2782 * bitcast<f32>(v2779.y))) + (v2783 * bitcast<f32>(v2779.z)));
																				let v2789 = colliders_[v2764 + 4u];
																				let v2790 = bitcast<f32>(v2789.y);
																				let v2791 = bitcast<f32>(v2789.z);
																				let v2792 = bitcast<f32>(v2789.w);
																				var v2793 = f32();
																				var v2794 = false;
																				var v2795 = true;
																				if (i32(v2765.x) >= i32(2u)) {
																					var v2796 = f32();
																					var v2797 = false;
																					var v2798 = true;
																					if (i32(v2765.x) >= i32(3u)) {
																						var v2799 = f32();
																						var v2800 = true;
																						if (v2765.x == 3u) {
																							let v2801 = (v2787 - min(max(v2787, (v2790 - v2791)), (v2791 - v2790)));
																							v2799 = (sqrt(((v2788 * v2788) + ((v2786 * v2786) + (v2801 * v2801)))) - v2790);
																							v2800 = false;
																						}
																						v2796 = v2799;
																						v2797 = v2800;
																						v2798 = false;
																					}
																					var v2802 = v2796;
																					if v2798 {
																						let v2803 = (abs(sqrt(((v2786 * v2786) + (v2788 * v2788)))) - v2790);
																						let v2804 = (abs(v2787) - v2791);
																						let v2805 = max(v2803, 0f);
																						let v2806 = max(v2804, 0f);
																						let v2807 = sqrt(((v2806 * v2806) + (v2805 * v2805)));
																						var v2808 = v2807;
																						if (!(v2807 > 1e-12f)) {
																							v2808 = select(v2804, select((-1e+30f), v2803, (v2803 >= (-1e+30f))), ((!(v2804 >= (-1e+30f))) | (!(v2804 >= v2803))));
																						}
																						v2802 = v2808;
																					}
																					v2793 = v2802;
																					v2794 = v2797;
																					v2795 = false;
																				}
																				var v2809 = v2793;
																				var v2810 = false;
																				var v2811 = v2794;
																				if v2795 {
																					var v2812 = f32();
																					var v2813 = true;
																					if (i32(v2765.x) >= i32(1u)) {
																						let v2814 = (abs(v2786) - v2790);
																						let v2815 = (abs(v2787) - v2791);
																						let v2816 = (abs(v2788) - v2792);
																						let v2817 = max(v2814, 0f);
																						let v2818 = max(v2815, 0f);
																						let v2819 = max(v2816, 0f);
																						let v2820 = sqrt((((v2817 * v2817) + (v2818 * v2818)) + (v2819 * v2819)));
																						var v2821 = v2820;
																						if (!(v2820 > 1e-12f)) {
																							v2821 = select(v2815, select(v2816, v2814, (v2814 >= v2816)), select((!(v2815 >= v2816)), true, (!(v2815 >= v2814))));
																						}
																						v2812 = v2821;
																						v2813 = false;
																					}
																					var v2822 = false;
																					var v2823 = v2794;
																					if v2813 {
																						v2822 = true;
																						v2823 = (v2765.x != 0u);
																					}
																					v2809 = v2812;
																					v2810 = v2822;
																					v2811 = v2823;
																				}
																				var v2824 = v2809;
																				var v2825 = v2810;
																				if v2811 {
																					v2824 = (((v2786 * v2790) + (v2787 * v2791)) + (v2788 * v2792));
																					v2825 = false;
																				}
																				var v2826 = v2824;
																				if v2825 {
																					v2826 = (sqrt((((v2786 * v2786) + (v2787 * v2787)) + (v2788 * v2788))) - v2790);
																				}
																				v2776 = (v2826 <= 0f);
																				v2777 = true;
																				v2778 = false;
																			}
																			var v2827 = v2776;
																			var v2828 = v2777;
																			if v2778 {
																				let v2829 = colliders_[v2764 + 10u];
																				var v2830 = bool();
																				var v2831 = v2777;
																				if select((v2768.w == 1u), true, (v2829.y != 0u)) {
																					var v2832 = v2763;
																					var v2833 = 0f;
																					var v2834 = f32();
																					loop {
																						let v2835 = v2832;
																						let v2836 = v2833;
																						let v2837 = v910 + v2835 * 27u;
																						let v2838 = colliders_[v2837 + 21u];
																						let v2839 = colliders_[v2837 + 22u];
																						let v2840 = (v2352 - bitcast<f32>(v2838.w));
																						let v2841 = (v2353 - bitcast<f32>(v2839.x));
																						let v2842 = (v2354 - bitcast<f32>(v2839.y));
																						let v2843 = colliders_[v2837 + 19u];
																						let v2844 = bitcast<f32>(v2843.z);
																						let v2845 = bitcast<f32>(v2843.w);
																						let v2846 = colliders_[v2837 + 20u];
																						let v2847 = bitcast<f32>(v2846.x);
																						let v2848 = (((v2840 * v2844) + (v2841 * v2845)) + (v2842 * v2847));
																						let v2849 = bitcast<f32>(v2846.y);
																						let v2850 = bitcast<f32>(v2846.z);
																						let v2851 = bitcast<f32>(v2846.w);
																						let v2852 = (((v2840 * v2849) + (v2841 * v2850)) + (v2842 * v2851));
																						let v2853 = bitcast<f32>(v2838.x);
																						let v2854 = bitcast<f32>(v2838.y);
																						let v2855 = bitcast<f32>(v2838.z);
																						let v2856 = (((v2840 * v2853) + (v2841 * v2854)) + (v2842 * v2855));
																						let v2857 = colliders_[v2837 + 7u];
																						let v2858 = bitcast<f32>(v2857.y);
																						let v2859 = bitcast<f32>(v2857.z);
																						let v2860 = bitcast<f32>(v2857.w);
																						let v2861 = colliders_[v2837 + 8u];
																						let v2862 = bitcast<f32>(v2861.x);
																						let v2863 = bitcast<f32>(v2861.y);
																						let v2864 = bitcast<f32>(v2861.z);
																						let v2865 = bitcast<f32>(v2861.w);
																						let v2866 = colliders_[v2837 + 9u];
																						let v2867 = bitcast<f32>(v2866.x);
																						let v2868 = bitcast<f32>(v2866.y);
																						let v2869 = (((v2848 * v2858) + (v2852 * v2862)) + (v2856 * v2865));
																						let v2870 = (((v2848 * v2859) + (v2852 * v2863)) + (v2856 * v2867));
																						let v2871 = (((v2848 * v2860) + (v2852 * v2864)) + (v2856 * v2868));
																						let v2872 = (((v2844 * 0.1373f) + v2845) + (v2847 * 0.2718f));
																						let v2873 = (((v2849 * 0.1373f) + v2850) + (v2851 * 0.2718f));
																						let v2874 = (((v2853 * 0.1373f) + v2854) + (v2855 * 0.2718f));
																						let v2875 = (((v2872 * v2858) + (v2873 * v2862)) + (v2874 * v2865));
																						let v2876 = (((v2872 * v2859) + (v2873 * v2863)) + (v2874 * v2867));
																						let v2877 = (((v2872 * v2860) + (v2873 * v2864)) + (v2874 * v2868));
																						let v2878 = colliders_[v2837 + 2u];
																						let v2879 = select(0f, (bitcast<f32>(v2878.w) + 0f), (bitcast<f32>(v2878.z) > 0f));
																						let v2880 = (select(1f, (-1f), (v2875 < 0f)) / max(abs(v2875), 1e-12f));
																						let v2881 = (select(1f, (-1f), (v2876 < 0f)) / max(abs(v2876), 1e-12f));
																						let v2882 = (select(1f, (-1f), (v2877 < 0f)) / max(abs(v2877), 1e-12f));
																						let v2883 = inverseSqrt(((((v2875 * v2875) + (v2876 * v2876)) + (v2877 * v2877)) + 1e-30f));
																						let v2884 = (v2875 * v2883);
																						let v2885 = (v2876 * v2883);
																						let v2886 = (v2877 * v2883);
																						let v2887 = (abs(v2886) < 0.7f);
																						let v2888 = select(1f, 0f, v2887);
																						let v2889 = select(0f, 1f, v2887);
																						let v2890 = ((v2885 * v2889) - (v2886 * 0f));
																						let v2891 = ((v2886 * v2888) - (v2884 * v2889));
																						let v2892 = ((v2884 * 0f) - (v2885 * v2888));
																						let v2893 = inverseSqrt((((v2892 * v2892) + ((v2890 * v2890) + (v2891 * v2891))) + 1e-30f));
																						let v2894 = (v2893 * v2890);
																						let v2895 = (v2893 * v2891);
																						let v2896 = (v2893 * v2892);
																						let v2897 = ((v2886 * v2895) - (v2885 * v2896));
																						let v2898 = ((v2884 * v2896) - (v2886 * v2894));
																						let v2899 = ((v2885 * v2894) - (v2884 * v2895));
																						let v2900 = colliders_[v2837 + 3u];
																						let v2901 = colliders_[v2837];
																						let v2902 = v2901.x + (v2900.x * u32(min(max((v2879 * bitcast<f32>(v2900.y)), 0f), 7f))) * 2u;
																						let v2903 = pool_[v2902];
																						let v2904 = pool_[v2902 + 1u];
																						let v2905 = (v2880 * (bitcast<f32>(v2903.x) - v2869));
																						let v2906 = (v2881 * (bitcast<f32>(v2903.y) - v2870));
																						let v2907 = (v2882 * (bitcast<f32>(v2903.z) - v2871));
																						let v2908 = (v2880 * (bitcast<f32>(v2904.x) - v2869));
																						let v2909 = (v2881 * (bitcast<f32>(v2904.y) - v2870));
																						let v2910 = (v2882 * (bitcast<f32>(v2904.z) - v2871));
																						let v2911 = max(max(min(v2905, v2908), min(v2906, v2909)), max(min(v2907, v2910), 0f));
																						let v2912 = (!(v2879 == 0f));
																						var v2913 = 0u;
																						var v2914 = select(3e+38f, v2911, (v2911 <= (min(min(max(v2905, v2908), max(v2906, v2909)), max(v2907, v2910)) * 1.0001f)));
																						var v2915 = (v2904.w | (v2903.w << 3u));
																						var v2916 = 0u;
																						var v2917 = u32();
																						loop {
																							let v2918 = v2913;
																							let v2919 = v2914;
																							let v2920 = v2915;
																							let v2921 = v2916;
																							let v2922 = (v2919 < 3e+38f);
																							let v2923 = (v2920 & 7u);
																							var v2924 = v2920;
																							var v2925 = v2921;
																							var v2926 = v2922;
																							var v2927 = v2923;
																							if (v2922 & (v2923 == 0u)) {
																								var v2928 = v2921;
																								var v2929 = v2920;
																								var v2930 = u32();
																								var v2931 = bool();
																								var v2932 = u32();
																								var v2933 = u32();
																								loop {
																									let v2934 = v2928;
																									let v2935 = v2929;
																									let v2936 = v2902 + (v2935 >> 3u) * 2u;
																									let v2937 = pool_[v2936];
																									let v2938 = pool_[v2936 + 1u];
																									let v2939 = (v2938.w | (v2937.w << 3u));
																									let v2940 = (v2880 * (bitcast<f32>(v2937.x) - v2869));
																									let v2941 = (v2881 * (bitcast<f32>(v2937.y) - v2870));
																									let v2942 = (v2882 * (bitcast<f32>(v2937.z) - v2871));
																									let v2943 = (v2880 * (bitcast<f32>(v2938.x) - v2869));
																									let v2944 = (v2881 * (bitcast<f32>(v2938.y) - v2870));
																									let v2945 = (v2882 * (bitcast<f32>(v2938.z) - v2871));
																									let v2946 = max(max(min(v2940, v2943), min(v2941, v2944)), max(min(v2942, v2945), 0f));
																									let v2947 = select(3e+38f, v2946, (v2946 <= (min(min(max(v2940, v2943), max(v2941, v2944)), max(v2942, v2945)) * 1.0001f)));
																									let v2948 = pool_[v2936 + 2u];
																									let v2949 = pool_[v2936 + 3u];
																									let v2950 = (v2949.w | (v2948.w << 3u));
																									let v2951 = (v2880 * (bitcast<f32>(v2948.x) - v2869));
																									let v2952 = (v2881 * (bitcast<f32>(v2948.y) - v2870));
																									let v2953 = (v2882 * (bitcast<f32>(v2948.z) - v2871));
																									let v2954 = (v2880 * (bitcast<f32>(v2949.x) - v2869));
																									let v2955 = (v2881 * (bitcast<f32>(v2949.y) - v2870));
																									let v2956 = (v2882 * (bitcast<f32>(v2949.z) - v2871));
																									let v2957 = max(max(min(v2951, v2954), min(v2952, v2955)), max(min(v2953, v2956), 0f));
																									let v2958 = select(3e+38f, v2957, (v2957 <= (min(min(max(v2951, v2954), max(v2952, v2955)), max(v2953, v2956)) * 1.0001f)));
																									let v2959 = (v2947 <= v2958);
																									let v2960 = select(v2947, v2958, v2959);
																									let v2961 = select(v2950, v2939, v2959);
																									let v2962 = select(v2958, v2947, v2959);
																									var v2963 = v2934;
																									if (v2960 < 3e+38f) {
																										stack[v2934 * 2u] = select(v2939, v2950, v2959);
																										stack[v2934 * 2u + 1u] = bitcast<u32>(v2960);
																										v2963 = (v2934 + 1u);
																									}
																									let v2964 = (v2962 < 3e+38f);
																									let v2965 = (v2961 & 7u);
																									if (!(v2964 & (v2965 == 0u))) {
																										v2930 = v2963;
																										v2931 = v2964;
																										v2932 = v2965;
																										v2933 = v2961;
																										break;
																									}
																									else {
																										v2928 = v2963;
																										v2929 = v2961;
																										continue;
																									}
																								}
																								v2924 = v2933;
																								v2925 = v2930;
																								v2926 = v2931;
																								v2927 = v2932;
																							}
																							var v2966 = v2918;
																							if (v2926 & (v2927 != 0u)) {
																								let v2967 = (v2924 >> 3u);
																								let v2968 = colliders_[v2837];
																								var v2969 = 0u;
																								var v2970 = v2918;
																								var v2971 = u32();
																								loop {
																									let v2972 = v2969;
																									let v2973 = v2970;
																									let v2974 = ((v2972 + v2967) * 3u);
																									let v2975 = v2968.z + v2974;
																									let v2976 = pool_[v2975];
																									let v2977 = bitcast<f32>(v2976.x);
																									let v2978 = bitcast<f32>(v2976.y);
																									let v2979 = bitcast<f32>(v2976.z);
																									let v2980 = pool_[v2975 + 1u];
																									let v2981 = bitcast<f32>(v2980.x);
																									let v2982 = bitcast<f32>(v2980.y);
																									let v2983 = bitcast<f32>(v2980.z);
																									let v2984 = pool_[v2975 + 2u];
																									let v2985 = bitcast<f32>(v2984.x);
																									let v2986 = bitcast<f32>(v2984.y);
																									let v2987 = bitcast<f32>(v2984.z);
																									var v2988 = v2977;
																									var v2989 = v2978;
																									var v2990 = v2979;
																									var v2991 = v2981;
																									var v2992 = v2982;
																									var v2993 = v2983;
																									var v2994 = v2985;
																									var v2995 = v2986;
																									var v2996 = v2987;
																									if v2912 {
																										let v2997 = colliders_[v2837 + 2u];
																										let v2998 = v2997.x + v2974;
																										let v2999 = pool_[v2998];
																										let v3000 = pool_[v2998 + 1u];
																										let v3001 = pool_[v2998 + 2u];
																										v2988 = (v2977 - (v2879 * bitcast<f32>(v2999.x)));
																										v2989 = (v2978 - (v2879 * bitcast<f32>(v2999.y)));
																										v2990 = (v2979 - (v2879 * bitcast<f32>(v2999.z)));
																										v2991 = (v2981 - (v2879 * bitcast<f32>(v3000.x)));
																										v2992 = (v2982 - (v2879 * bitcast<f32>(v3000.y)));
																										v2993 = (v2983 - (v2879 * bitcast<f32>(v3000.z)));
																										v2994 = (v2985 - (v2879 * bitcast<f32>(v3001.x)));
																										v2995 = (v2986 - (v2879 * bitcast<f32>(v3001.y)));
																										v2996 = (v2987 - (v2879 * bitcast<f32>(v3001.z)));
																									}
																									let v3002 = (v2988 - v2869);
																									let v3003 = (v2989 - v2870);
																									let v3004 = (v2990 - v2871);
																									let v3005 = (((v2894 * v3002) + (v2895 * v3003)) + (v2896 * v3004));
																									let v3006 = (((v2884 * v3002) + (v2885 * v3003)) + (v2886 * v3004));
																									let v3007 = (((v2897 * v3002) + (v2898 * v3003)) + (v2899 * v3004));
																									let v3008 = (v2991 - v2869);
																									let v3009 = (v2992 - v2870);
																									let v3010 = (v2993 - v2871);
																									let v3011 = (((v2894 * v3008) + (v2895 * v3009)) + (v2896 * v3010));
																									let v3012 = (((v2884 * v3008) + (v2885 * v3009)) + (v2886 * v3010));
																									let v3013 = (((v2897 * v3008) + (v2898 * v3009)) + (v2899 * v3010));
																									let v3014 = (v2994 - v2869);
																									let v3015 = (v2995 - v2870);
																									let v3016 = (v2996 - v2871);
																									let v3017 = (((v2894 * v3014) + (v2895 * v3015)) + (v2896 * v3016));
																									let v3018 = (((v2884 * v3014) + (v2885 * v3015)) + (v2886 * v3016));
																									let v3019 = (((v2897 * v3014) + (v2898 * v3015)) + (v2899 * v3016));
																									var v3020 = true;
																									if (!(v3005 > v3011)) {
																										v3020 = ((v3005 == v3011) & (v3007 > v3013));
																									}
																									let v3021 = (v3020 != ((select(v3007, v3013, v3020) * select(v3011, v3005, v3020)) > (select(v3005, v3011, v3020) * select(v3013, v3007, v3020))));
																									var v3022 = true;
																									if (!(v3011 > v3017)) {
																										v3022 = ((v3011 == v3017) & (v3013 > v3019));
																									}
																									var v3023 = v2973;
																									if (!(v3021 != (v3022 != ((select(v3013, v3019, v3022) * select(v3017, v3011, v3022)) > (select(v3011, v3017, v3022) * select(v3019, v3013, v3022)))))) {
																										var v3024 = true;
																										if (!(v3017 > v3005)) {
																											v3024 = ((v3017 == v3005) & (v3019 > v3007));
																										}
																										var v3025 = v2973;
																										if (!(v3021 != (v3024 != ((select(v3019, v3007, v3024) * select(v3005, v3017, v3024)) > (select(v3017, v3005, v3024) * select(v3007, v3019, v3024)))))) {
																											let v3026 = (v3011 - v3005);
																											let v3027 = (v3012 - v3006);
																											let v3028 = (v3013 - v3007);
																											let v3029 = (v3017 - v3005);
																											let v3030 = (v3018 - v3006);
																											let v3031 = (v3019 - v3007);
																											let v3032 = ((!(((v3007 * ((v3026 * v3030) - (v3027 * v3029))) + ((v3005 * ((v3027 * v3031) - (v3028 * v3030))) + (v3006 * ((v3028 * v3029) - (v3026 * v3031))))) > 0f)) != v3021);
																											v3025 = (select(0u, select(4294967295u, 1u, v3021), v3032) + v2973);
																										}
																										v3023 = v3025;
																									}
																									let v3033 = (v2972 + 1u);
																									if (v3033 == v2927) {
																										v2971 = v3023;
																										break;
																									}
																									else {
																										v2969 = v3033;
																										v2970 = v3023;
																										continue;
																									}
																								}
																								v2966 = v2971;
																							}
																							var v3034 = u32();
																							var v3035 = u32();
																							var v3036 = f32();
																							var v3037 = true;
																							if (v2925 != 0u) {
																								let v3038 = (v2925 + 4294967295u);
																								let v3039 = stack[v3038 * 2u];
																								let v3040 = stack[v3038 * 2u + 1u];
																								v3034 = v3038;
																								v3035 = v3039;
																								v3036 = bitcast<f32>(v3040);
																								v3037 = false;
																							}
																							if v3037 {
																								v2917 = v2966;
																								break;
																							}
																							else {
																								v2913 = v2966;
																								v2914 = v3036;
																								v2915 = v3035;
																								v2916 = v3034;
																								continue;
																							}
																						}
																						let v3041 = (v2836 + f32(i32(v2917)));
																						let v3042 = colliders_[v2837 + 16u];
																						if (v3042.x == v2763) {
																							v2834 = v3041;
																							break;
																						}
																						else {
																							v2832 = v3042.x;
																							v2833 = v3041;
																							continue;
																						}
																					}
																					v2830 = (v2834 > 0.5f);
																					v2831 = true;
																				}
																				v2827 = v2830;
																				v2828 = v2831;
																			}
																			var v3043 = false;
																			if v2828 {
																				v3043 = v2827;
																			}
																			v2774 = v3043;
																			v2775 = false;
																		}
																		var v3044 = v2774;
																		if v2775 {
																			var v3045 = v2763;
																			var v3046 = 0f;
																			var v3047 = f32();
																			loop {
																				let v3048 = v3045;
																				let v3049 = v3046;
																				let v3050 = v910 + v3048 * 27u;
																				let v3051 = colliders_[v3050 + 21u];
																				let v3052 = colliders_[v3050 + 22u];
																				let v3053 = (v2352 - bitcast<f32>(v3051.w));
																				let v3054 = (v2353 - bitcast<f32>(v3052.x));
																				let v3055 = (v2354 - bitcast<f32>(v3052.y));
																				let v3056 = colliders_[v3050 + 19u];
																				let v3057 = colliders_[v3050 + 20u];
																				let v3058 = (((v3053 * bitcast<f32>(v3056.z)) + (v3054 * bitcast<f32>(v3056.w))) + (v3055 * bitcast<f32>(v3057.x)));
																				let v3059 = (((v3053 * bitcast<f32>(v3057.y)) + (v3054 * bitcast<f32>(v3057.z))) + (v3055 * bitcast<f32>(v3057.w)));
																				let v3060 = (((v3053 * bitcast<f32>(v3051.x)) + (v3054 * bitcast<f32>(v3051.y))) + (v3055 * bitcast<f32>(v3051.z)));
																				let v3061 = colliders_[v3050 + 7u];
																				let v3062 = colliders_[v3050 + 8u];
																				let v3063 = colliders_[v3050 + 9u];
																				let v3064 = (((v3058 * bitcast<f32>(v3061.y)) + (v3059 * bitcast<f32>(v3062.x))) + (v3060 * bitcast<f32>(v3062.w)));
																				let v3065 = (((v3058 * bitcast<f32>(v3061.z)) + (v3059 * bitcast<f32>(v3062.y))) + (v3060 * bitcast<f32>(v3063.x)));
																				let v3066 = (((v3058 * bitcast<f32>(v3061.w)) + (v3059 * bitcast<f32>(v3062.z))) + (v3060 * bitcast<f32>(v3063.y)));
																				stack[0u] = 0u;
																				let v3067 = colliders_[v3050 + 1u];
																				var v3068 = 1u;
																				var v3069 = 0f;
																				var v3070 = f32();
																				loop {
																					let v3071 = v3068;
																					let v3072 = v3069;
																					let v3073 = (v3071 + 4294967295u);
																					let v3074 = stack[v3073];
																					let v3075 = v3067.z + v3074 * 2u;
																					let v3076 = pool_[v3075];
																					let v3077 = (bitcast<f32>(v3076.x) - v3064);
																					let v3078 = (bitcast<f32>(v3076.y) - v3065);
																					let v3079 = (bitcast<f32>(v3076.z) - v3066);
																					let v3080 = (((v3077 * v3077) + (v3078 * v3078)) + (v3079 * v3079));
																					var v3081 = u32();
																					var v3082 = f32();
																					var v3083 = true;
																					if (!(v3080 > bitcast<f32>(v3076.w))) {
																						let v3084 = colliders_[v3050];
																						let v3085 = v3084.x + v3074 * 2u;
																						let v3086 = pool_[v3085];
																						let v3087 = pool_[v3085 + 1u];
																						var v3088 = v3073;
																						if (v3087.w == 0u) {
																							stack[v3073] = v3086.w;
																							stack[v3071] = (v3086.w + 1u);
																							v3088 = (v3071 + 1u);
																						}
																						let v3089 = (v3087.w + v3086.w);
																						var v3090 = v3072;
																						if (v3086.w < v3089) {
																							let v3091 = colliders_[v3050 + 2u];
																							let v3092 = select(0f, (bitcast<f32>(v3091.w) + 0f), (bitcast<f32>(v3091.z) > 0f));
																							let v3093 = colliders_[v3050];
																							let v3094 = (!(v3092 == 0f));
																							var v3095 = v3072;
																							var v3096 = v3086.w;
																							var v3097 = f32();
																							loop {
																								let v3098 = v3095;
																								let v3099 = v3096;
																								let v3100 = (v3099 * 3u);
																								let v3101 = v3093.z + v3100;
																								let v3102 = pool_[v3101];
																								let v3103 = bitcast<f32>(v3102.x);
																								let v3104 = bitcast<f32>(v3102.y);
																								let v3105 = bitcast<f32>(v3102.z);
																								let v3106 = pool_[v3101 + 1u];
																								let v3107 = bitcast<f32>(v3106.x);
																								let v3108 = bitcast<f32>(v3106.y);
																								let v3109 = bitcast<f32>(v3106.z);
																								let v3110 = pool_[v3101 + 2u];
																								let v3111 = bitcast<f32>(v3110.x);
																								let v3112 = bitcast<f32>(v3110.y);
																								let v3113 = bitcast<f32>(v3110.z);
																								var v3114 = v3103;
																								var v3115 = v3104;
																								var v3116 = v3105;
																								var v3117 = v3107;
																								var v3118 = v3108;
																								var v3119 = v3109;
																								var v3120 = v3111;
																								var v3121 = v3112;
																								var v3122 = v3113;
																								if v3094 {
																									let v3123 = colliders_[v3050 + 2u];
																									let v3124 = v3123.x + v3100;
																									let v3125 = pool_[v3124];
																									let v3126 = pool_[v3124 + 1u];
																									let v3127 = pool_[v3124 + 2u];
																									v3114 = (v3103 - (v3092 * bitcast<f32>(v3125.x)));
																									v3115 = (v3104 - (v3092 * bitcast<f32>(v3125.y)));
																									v3116 = (v3105 - (v3092 * bitcast<f32>(v3125.z)));
																									v3117 = (v3107 - (v3092 * bitcast<f32>(v3126.x)));
																									v3118 = (v3108 - (v3092 * bitcast<f32>(v3126.y)));
																									v3119 = (v3109 - (v3092 * bitcast<f32>(v3126.z)));
																									v3120 = (v3111 - (v3092 * bitcast<f32>(v3127.x)));
																									v3121 = (v3112 - (v3092 * bitcast<f32>(v3127.y)));
																									v3122 = (v3113 - (v3092 * bitcast<f32>(v3127.z)));
																								}
																								let v3128 = (v3114 - v3064);
																								let v3129 = (v3115 - v3065);
																								let v3130 = (v3116 - v3066);
																								let v3131 = inverseSqrt(((((v3128 * v3128) + (v3129 * v3129)) + (v3130 * v3130)) + 1e-30f));
																								let v3132 = (v3128 * v3131);
																								let v3133 = (v3129 * v3131);
																								let v3134 = (v3130 * v3131);
																								let v3135 = (v3117 - v3064);
																								let v3136 = (v3118 - v3065);
																								let v3137 = (v3119 - v3066);
																								let v3138 = inverseSqrt(((((v3135 * v3135) + (v3136 * v3136)) + (v3137 * v3137)) + 1e-30f));
																								let v3139 = (v3135 * v3138);
																								let v3140 = (v3136 * v3138);
																								let v3141 = (v3137 * v3138);
																								let v3142 = (v3120 - v3064);
																								let v3143 = (v3121 - v3065);
																								let v3144 = (v3122 - v3066);
																								let v3145 = inverseSqrt(((((v3142 * v3142) + (v3143 * v3143)) + (v3144 * v3144)) + 1e-30f));
																								let v3146 = (v3142 * v3145);
																								let v3147 = (v3143 * v3145);
																								let v3148 = (v3144 * v3145);
																								let v3149 = ((v3134 * ((v3139 * v3147) - (v3140 * v3146))) + ((v3132 * ((v3140 * v3148) - (v3141 * v3147))) + (v3133 * ((v3141 * v3146) - (v3139 * v3148)))));
																								let v3150 = (((v3134 * v3148) + ((v3132 * v3146) + (v3133 * v3147))) + ((((v3134 * v3141) + ((v3132 * v3139) + (v3133 * v3140))) + 1f) + ((v3141 * v3148) + ((v3139 * v3146) + (v3140 * v3147)))));
																								var v3151 = 0f;
																								if (!((v3149 == 0f) & (v3150 >= 0f))) {
																									v3151 = (atan2(v3149, v3150) * 2f);
																								}
																								let v3152 = (v3098 + v3151);
																								let v3153 = (v3099 + 1u);
																								if (v3153 == v3089) {
																									v3097 = v3152;
																									break;
																								}
																								else {
																									v3095 = v3152;
																									v3096 = v3153;
																									continue;
																								}
																							}
																							v3090 = v3097;
																						}
																						v3081 = v3088;
																						v3082 = v3090;
																						v3083 = false;
																					}
																					var v3154 = v3082;
																					var v3155 = v3081;
																					if v3083 {
																						let v3156 = pool_[v3075 + 1u];
																						let v3157 = inverseSqrt((v3080 + 1e-30f));
																						v3154 = (v3072 + (((bitcast<f32>(v3156.z) * (v3079 * v3157)) + ((bitcast<f32>(v3156.x) * (v3077 * v3157)) + (bitcast<f32>(v3156.y) * (v3078 * v3157)))) / v3080));
																						v3155 = v3073;
																					}
																					if (v3155 == 0u) {
																						v3070 = v3154;
																						break;
																					}
																					else {
																						v3068 = v3155;
																						v3069 = v3154;
																						continue;
																					}
																				}
																				let v3158 = (v3049 + (v3070 * 0.07957747f));
																				let v3159 = colliders_[v3050 + 16u];
																				if (v3159.x == v2763) {
																					v3047 = v3158;
																					break;
																				}
																				else {
																					v3045 = v3159.x;
																					v3046 = v3158;
																					continue;
																				}
																			}
																			v3044 = (v3047 > 0.5f);
																		}
																		var v3160 = v2762;
																		if v3044 {
																			v3160 = (v2770 | v2762);
																		}
																		v2773 = v3160;
																	}
																	v2771 = v2773;
																}
																let v3161 = (v2761 + 1u);
																if (v3161 == v2725) {
																	v2760 = v2771;
																	break;
																}
																else {
																	v2758 = v3161;
																	v2759 = v2771;
																	continue;
																}
															}
															v2756 = v2760;
														}
														var v3162 = u32();
														var v3163 = u32();
														var v3164 = f32();
														var v3165 = true;
														if (v2723 != 0u) {
															let v3166 = (v2723 + 4294967295u);
															let v3167 = stack[v3166 * 2u + 64u];
															let v3168 = stack[v3166 * 2u + 65u];
															v3162 = v3166;
															v3163 = v3167;
															v3164 = bitcast<f32>(v3168);
															v3165 = false;
														}
														if v3165 {
															v2715 = v2756;
															break;
														}
														else {
															v2711 = v2756;
															v2712 = v3164;
															v2713 = v3163;
															v2714 = v3162;
															continue;
														}
													}
													let v3169 = (v2715 != 0u);
													v2703 = false;
													v2704 = v3169;
													v2705 = (v2340 & v3169);
												}
												v2697 = v2703;
												v2698 = v2704;
												v2699 = v2705;
											}
											v2693 = v2697;
											v2694 = v2698;
											v2695 = v2699;
											v2696 = false;
										}
										v2674 = v2693;
										v2675 = v2694;
										v2676 = v2695;
										v2677 = v2696;
									}
									v2670 = v2674;
									v2671 = v2675;
									v2672 = v2676;
									v2673 = v2677;
								}
								var v3170 = v2670;
								var v3171 = v2343;
								var v3172 = v2344;
								var v3173 = v2345;
								var v3174 = v2672;
								if v2673 {
									v3170 = true;
									v3171 = v1827;
									v3172 = v1826;
									v3173 = v1825;
									v3174 = v2340;
								}
								var v3175 = true;
								if v3174 {
									v3175 = false;
								}
								if v3175 {
									v2332 = v3170;
									v2333 = v3171;
									v2334 = v3172;
									v2335 = v3173;
									v2336 = v2671;
									v2337 = v2343;
									v2338 = v2344;
									v2339 = v2345;
									break;
								}
								else {
									v2330 = false;
									v2331 = (-1f);
									continue;
								}
							}
							var v3176 = v2333;
							var v3177 = v2334;
							var v3178 = v2335;
							if (!v2332) {
								v3176 = select(v2337, v1827, v2336);
								v3177 = select(v2338, v1826, v2336);
								v3178 = select(v2339, v1825, v2336);
							}
							let v3179 = (v1824 + 1u);
							v2325 = v3176;
							v2326 = v3177;
							v2327 = v3178;
							v2328 = v3179;
							v2329 = (v3179 == 3u);
						}
						if v2329 {
							v1821 = v2325;
							v1822 = v2326;
							v1823 = v2327;
							break;
						}
						else {
							v1817 = v2328;
							v1818 = v2327;
							v1819 = v2326;
							v1820 = v2325;
							continue;
						}
					}
					v1784 = v1821;
					v1785 = v1822;
					v1786 = v1823;
				}
				v1777 = u32(((min(v1776, 1f) * 256f) + 0.5f));
				v1778 = v1786;
				v1779 = v1785;
				v1780 = v1784;
			}
			v464 = v1777;
			v465 = v1778;
			v466 = v1779;
			v467 = v1780;
		}
		var v3180 = 0u;
		if (v464 != 0u) {
			let v3181 = (bitcast<f32>(signature_[0u].z) * 1.8f);
			let v3182 = signature_[15u].x;
			let v3183 = state_[v3182 + 7u];
			let v3184 = state_[v3182 + 8u];
			let v3185 = bitcast<f32>(signature_[0u].w);
			let v3186 = (((v3184.x * u32(i32(floor(min(max((v465 * v3185), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v467 * v3185), (-1e+09f)), 1e+09f))))) + (v3184.y * u32(i32(floor(min(max((v466 * v3185), (-1e+09f)), 1e+09f))))));
			let v3187 = (signature_[2u].z != 0u);
			let v3188 = u32(v3187);
			let v3189 = select(3u, 2u, v3187);
			let v3190 = ((v3186 & v3183.w) + 4294967295u);
			let v3191 = (v3183.w + 4294967294u);
			let v3192 = signature_[16u].x;
			let v3193 = signature_[15u].z;
			let v3194 = (v3181 * v3181);
			var v3195 = 0u;
			var v3196 = true;
			var v3197 = 1u;
			var v3198 = bool();
			var v3199 = u32();
			loop {
				let v3200 = v3195;
				let v3201 = v3196;
				let v3202 = v3197;
				let v3203 = (v3190 + ((v3200 + 4294967295u) * v3184.y));
				var v3204 = v3188;
				var v3205 = v3201;
				var v3206 = v3202;
				var v3207 = bool();
				var v3208 = u32();
				loop {
					let v3209 = v3204;
					let v3210 = v3205;
					let v3211 = v3206;
					let v3212 = ((v3203 + ((v3209 + 4294967295u) * v3184.x)) & v3183.w);
					let v3213 = v3192 * 4u + v3212;
					let v3214 = cell_start_[v3213];
					var v3215 = bool();
					var v3216 = u32();
					var v3217 = true;
					if (v3212 <= v3191) {
						let v3218 = cell_start_[v3213 + 3u];
						let v3219 = (v3218 - v3214);
						let v3220 = (v3219 < 513u);
						let v3221 = (v3210 & v3220);
						var v3222 = v3211;
						if ((v3214 < v3218) & v3220) {
							let v3223 = (v3211 != 0u);
							let v3224 = (v3214 + 1u);
							var v3225 = bool();
							var v3226 = v3223;
							var v3227 = v3214;
							if ((v3219 & 1u) != 0u) {
								let v3228 = v3193 + v3214;
								let v3229 = point_[v3228];
								let v3230 = (bitcast<f32>(v3229.x) - v467);
								let v3231 = (bitcast<f32>(v3229.y) - v466);
								let v3232 = (bitcast<f32>(v3229.z) - v465);
								let v3233 = (v3223 & ((((v3230 * v3230) + (v3231 * v3231)) + (v3232 * v3232)) >= v3194));
								v3225 = v3233;
								v3226 = v3233;
								v3227 = v3224;
							}
							var v3234 = v3225;
							if (v3218 != v3224) {
								var v3235 = v3226;
								var v3236 = v3227;
								var v3237 = bool();
								loop {
									let v3238 = v3235;
									let v3239 = v3236;
									let v3240 = v3193 + v3239;
									let v3241 = point_[v3240];
									let v3242 = (bitcast<f32>(v3241.x) - v467);
									let v3243 = (bitcast<f32>(v3241.y) - v466);
									let v3244 = (bitcast<f32>(v3241.z) - v465);
									let v3245 = point_[v3240 + 1u];
									let v3246 = (bitcast<f32>(v3245.x) - v467);
									let v3247 = (bitcast<f32>(v3245.y) - v466);
									let v3248 = (bitcast<f32>(v3245.z) - v465);
									let v3249 = ((v3238 & ((((v3242 * v3242) + (v3243 * v3243)) + (v3244 * v3244)) >= v3194)) & ((((v3246 * v3246) + (v3247 * v3247)) + (v3248 * v3248)) >= v3194));
									let v3250 = (v3239 + 2u);
									if (v3250 == v3218) {
										v3237 = v3249;
										break;
									}
									else {
										v3235 = v3249;
										v3236 = v3250;
										continue;
									}
								}
								v3234 = v3237;
							}
							v3222 = u32(v3234);
						}
						v3215 = v3221;
						v3216 = v3222;
						v3217 = false;
					}
					var v3251 = v3215;
					var v3252 = v3216;
					if v3217 {
						let v3253 = (v3212 + 1u);
						let v3254 = v3192 * 4u + v3253;
						let v3255 = cell_start_[v3254];
						let v3256 = (v3255 - v3214);
						let v3257 = (v3256 < 513u);
						let v3258 = (v3210 & v3257);
						var v3259 = v3211;
						if ((v3214 < v3255) & v3257) {
							let v3260 = (v3211 != 0u);
							let v3261 = (v3214 + 1u);
							var v3262 = bool();
							var v3263 = v3260;
							var v3264 = v3214;
							if ((v3256 & 1u) != 0u) {
								let v3265 = v3193 + v3214;
								let v3266 = point_[v3265];
								let v3267 = (bitcast<f32>(v3266.x) - v467);
								let v3268 = (bitcast<f32>(v3266.y) - v466);
								let v3269 = (bitcast<f32>(v3266.z) - v465);
								let v3270 = (v3260 & ((((v3267 * v3267) + (v3268 * v3268)) + (v3269 * v3269)) >= v3194));
								v3262 = v3270;
								v3263 = v3270;
								v3264 = v3261;
							}
							var v3271 = v3262;
							if (v3255 != v3261) {
								var v3272 = v3263;
								var v3273 = v3264;
								var v3274 = bool();
								loop {
									let v3275 = v3272;
									let v3276 = v3273;
									let v3277 = v3193 + v3276;
									let v3278 = point_[v3277];
									let v3279 = (bitcast<f32>(v3278.x) - v467);
									let v3280 = (bitcast<f32>(v3278.y) - v466);
									let v3281 = (bitcast<f32>(v3278.z) - v465);
									let v3282 = point_[v3277 + 1u];
									let v3283 = (bitcast<f32>(v3282.x) - v467);
									let v3284 = (bitcast<f32>(v3282.y) - v466);
									let v3285 = (bitcast<f32>(v3282.z) - v465);
									let v3286 = ((v3275 & ((((v3279 * v3279) + (v3280 * v3280)) + (v3281 * v3281)) >= v3194)) & ((((v3283 * v3283) + (v3284 * v3284)) + (v3285 * v3285)) >= v3194));
									let v3287 = (v3276 + 2u);
									if (v3287 == v3255) {
										v3274 = v3286;
										break;
									}
									else {
										v3272 = v3286;
										v3273 = v3287;
										continue;
									}
								}
								v3271 = v3274;
							}
							v3259 = u32(v3271);
						}
						let v3288 = v3192 * 4u + (v3253 & v3183.w);
						let v3289 = cell_start_[v3288];
						let v3290 = cell_start_[v3288 + 1u];
						let v3291 = (v3290 - v3289);
						let v3292 = (v3291 < 513u);
						let v3293 = (v3258 & v3292);
						var v3294 = v3259;
						if ((v3289 < v3290) & v3292) {
							let v3295 = (v3259 != 0u);
							let v3296 = (v3289 + 1u);
							var v3297 = bool();
							var v3298 = v3295;
							var v3299 = v3289;
							if ((v3291 & 1u) != 0u) {
								let v3300 = v3193 + v3289;
								let v3301 = point_[v3300];
								let v3302 = (bitcast<f32>(v3301.x) - v467);
								let v3303 = (bitcast<f32>(v3301.y) - v466);
								let v3304 = (bitcast<f32>(v3301.z) - v465);
								let v3305 = (v3295 & ((((v3302 * v3302) + (v3303 * v3303)) + (v3304 * v3304)) >= v3194));
								v3297 = v3305;
								v3298 = v3305;
								v3299 = v3296;
							}
							var v3306 = v3297;
							if (v3290 != v3296) {
								var v3307 = v3298;
								var v3308 = v3299;
								var v3309 = bool();
								loop {
									let v3310 = v3307;
									let v3311 = v3308;
									let v3312 = v3193 + v3311;
									let v3313 = point_[v3312];
									let v3314 = (bitcast<f32>(v3313.x) - v467);
									let v3315 = (bitcast<f32>(v3313.y) - v466);
									let v3316 = (bitcast<f32>(v3313.z) - v465);
									let v3317 = point_[v3312 + 1u];
									let v3318 = (bitcast<f32>(v3317.x) - v467);
									let v3319 = (bitcast<f32>(v3317.y) - v466);
									let v3320 = (bitcast<f32>(v3317.z) - v465);
									let v3321 = ((v3310 & ((((v3314 * v3314) + (v3315 * v3315)) + (v3316 * v3316)) >= v3194)) & ((((v3318 * v3318) + (v3319 * v3319)) + (v3320 * v3320)) >= v3194));
									let v3322 = (v3311 + 2u);
									if (v3322 == v3290) {
										v3309 = v3321;
										break;
									}
									else {
										v3307 = v3321;
										v3308 = v3322;
										continue;
									}
								}
								v3306 = v3309;
							}
							v3294 = u32(v3306);
						}
						let v3323 = v3192 * 4u + ((v3212 + 2u) & v3183.w);
						let v3324 = cell_start_[v3323];
						let v3325 = cell_start_[v3323 + 1u];
						let v3326 = (v3325 - v3324);
						let v3327 = (v3326 < 513u);
						let v3328 = (v3293 & v3327);
						var v3329 = v3294;
						if ((v3324 < v3325) & v3327) {
							let v3330 = (v3294 != 0u);
							let v3331 = (v3324 + 1u);
							var v3332 = bool();
							var v3333 = v3330;
							var v3334 = v3324;
							if ((v3326 & 1u) != 0u) {
								let v3335 = v3193 + v3324;
								let v3336 = point_[v3335];
								let v3337 = (bitcast<f32>(v3336.x) - v467);
								let v3338 = (bitcast<f32>(v3336.y) - v466);
								let v3339 = (bitcast<f32>(v3336.z) - v465);
								let v3340 = (v3330 & ((((v3337 * v3337) + (v3338 * v3338)) + (v3339 * v3339)) >= v3194));
								v3332 = v3340;
								v3333 = v3340;
								v3334 = v3331;
							}
							var v3341 = v3332;
							if (v3325 != v3331) {
								var v3342 = v3333;
								var v3343 = v3334;
								var v3344 = bool();
								loop {
									let v3345 = v3342;
									let v3346 = v3343;
									let v3347 = v3193 + v3346;
									let v3348 = point_[v3347];
									let v3349 = (bitcast<f32>(v3348.x) - v467);
									let v3350 = (bitcast<f32>(v3348.y) - v466);
									let v3351 = (bitcast<f32>(v3348.z) - v465);
									let v3352 = point_[v3347 + 1u];
									let v3353 = (bitcast<f32>(v3352.x) - v467);
									let v3354 = (bitcast<f32>(v3352.y) - v466);
									let v3355 = (bitcast<f32>(v3352.z) - v465);
									let v3356 = ((v3345 & ((((v3349 * v3349) + (v3350 * v3350)) + (v3351 * v3351)) >= v3194)) & ((((v3353 * v3353) + (v3354 * v3354)) + (v3355 * v3355)) >= v3194));
									let v3357 = (v3346 + 2u);
									if (v3357 == v3325) {
										v3344 = v3356;
										break;
									}
									else {
										v3342 = v3356;
										v3343 = v3357;
										continue;
									}
								}
								v3341 = v3344;
							}
							v3329 = u32(v3341);
						}
						v3251 = v3328;
						v3252 = v3329;
					}
					let v3358 = (v3209 + 1u);
					if (v3358 == v3189) {
						v3207 = v3251;
						v3208 = v3252;
						break;
					}
					else {
						v3204 = v3358;
						v3205 = v3251;
						v3206 = v3252;
						continue;
					}
				}
				let v3359 = (v3200 + 1u);
				if (v3359 == 3u) {
					v3198 = v3207;
					v3199 = v3208;
					break;
				}
				else {
					v3195 = v3359;
					v3196 = v3207;
					v3197 = v3208;
					continue;
				}
			}
			v3180 = select(0u, v464, (v3198 & (v3199 != 0u)));
		}
		let v3360 = signature_[16u].z;
		let v3361 = v3360 * 4u + v6;
		site_weights_[v3361] = v3180;
	}
}

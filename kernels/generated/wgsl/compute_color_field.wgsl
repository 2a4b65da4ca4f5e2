@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> color_field_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			let v14 = signature_[17u].z;
			let v15 = v14 + v6;
			let v16 = point_[v15];
			let v17 = bitcast<f32>(v16.x);
			let v18 = bitcast<f32>(v16.y);
			let v19 = bitcast<f32>(v16.z);
			let v20 = bitcast<f32>(signature_[0u].z);
			let v21 = (1f / (v20 * 4.4f));
			let v22 = signature_[15u].z;
			let v23 = v22 * 4u + v6;
			let v24 = neighbor_count_[v23];
			let v25 = select(v24, 0u, (v24 == 4294967295u));
			let v26 = signature_[15u].x;
			let v27 = v26 + v6;
			let v28 = neighbors_[v27 * 4u];
			let v29 = neighbors_[v27 * 4u + 1u];
			let v30 = neighbors_[v27 * 4u + 2u];
			let v31 = neighbors_[v27 * 4u + 3u];
			let v32 = signature_[16u].z;
			let v33 = (v32 > 2097152u);
			var v34 = 0u;
			if v33 {
				let v35 = v26 + u32(i32(((v32 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
				let v36 = v35 * 4u + v6;
				let v37 = neighbors_[v36];
				v34 = v37;
			}
			var v38 = 0u;
			var v39 = 0f;
			var v40 = 0f;
			var v41 = 0f;
			var v42 = 0f;
			if (v25 != 0u) {
				let v43 = (((signature_[16u].x + 5u) / 6u) << 2u);
				let v44 = v26 * 4u + v6;
				var v45 = v31;
				var v46 = v30;
				var v47 = v29;
				var v48 = v28;
				var v49 = 0u;
				var v50 = 1u;
				var v51 = v34;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = 0f;
				var v55 = 0f;
				var v56 = f32();
				var v57 = f32();
				var v58 = f32();
				var v59 = f32();
				var v60 = u32();
				loop {
					let v61 = v45;
					let v62 = v46;
					let v63 = v47;
					let v64 = v48;
					let v65 = v49;
					let v66 = v50;
					let v67 = v51;
					let v68 = v52;
					let v69 = v53;
					let v70 = v54;
					let v71 = v55;
					let v72 = (v64 & 2097151u);
					let v73 = (rotate_in(v63, v64, 11u) & 2097151u);
					let v74 = (v63 >> 10u);
					let v75 = (v62 & 2097151u);
					let v76 = (rotate_in(v61, v62, 11u) & 2097151u);
					let v77 = (v61 >> 10u);
					var v78 = v72;
					var v79 = v73;
					var v80 = v74;
					var v81 = v75;
					var v82 = v76;
					var v83 = v77;
					if (v67 != 0u) {
						v78 = (((v67 << 21u) & 31457280u) | v72);
						v79 = (((v67 << 17u) & 31457280u) | v73);
						v80 = (((v67 << 13u) & 31457280u) | v74);
						v81 = (((v67 << 9u) & 31457280u) | v75);
						v82 = (((v67 << 5u) & 31457280u) | v76);
						v83 = (((v67 << 1u) & 31457280u) | v77);
					}
					let v84 = (v65 + 6u);
					let v85 = (v84 < v25);
					let v86 = (!v85);
					var v87 = v61;
					var v88 = v62;
					var v89 = v63;
					var v90 = v64;
					var v91 = v67;
					if v85 {
						let v92 = v27 + (v66 * v32);
						let v93 = neighbors_[v92 * 4u];
						let v94 = neighbors_[v92 * 4u + 1u];
						let v95 = neighbors_[v92 * 4u + 2u];
						let v96 = neighbors_[v92 * 4u + 3u];
						var v97 = 0u;
						if v33 {
							let v98 = v44 + ((v66 + v43) * v32);
							let v99 = neighbors_[v98];
							v97 = v99;
						}
						v87 = v96;
						v88 = v95;
						v89 = v94;
						v90 = v93;
						v91 = v97;
					}
					let v100 = v14 + v78;
					let v101 = point_[v100];
					let v102 = (v21 * (bitcast<f32>(v101.x) - v17));
					let v103 = (v21 * (bitcast<f32>(v101.y) - v18));
					let v104 = (v21 * (bitcast<f32>(v101.z) - v19));
					let v105 = max((1f - (((v102 * v102) + (v103 * v103)) + (v104 * v104))), 0f);
					let v106 = (v105 * v105);
					let v107 = v14 + v79;
					let v108 = point_[v107];
					let v109 = (v21 * (bitcast<f32>(v108.x) - v17));
					let v110 = (v21 * (bitcast<f32>(v108.y) - v18));
					let v111 = (v21 * (bitcast<f32>(v108.z) - v19));
					let v112 = max((1f - (((v109 * v109) + (v110 * v110)) + (v111 * v111))), 0f);
					let v113 = (v112 * v112);
					let v114 = v14 + v80;
					let v115 = point_[v114];
					let v116 = (v21 * (bitcast<f32>(v115.x) - v17));
					let v117 = (v21 * (bitcast<f32>(v115.y) - v18));
					let v118 = (v21 * (bitcast<f32>(v115.z) - v19));
					let v119 = max((1f - (((v116 * v116) + (v117 * v117)) + (v118 * v118))), 0f);
					let v120 = (v119 * v119);
					let v121 = v14 + v81;
					let v122 = point_[v121];
					let v123 = (v21 * (bitcast<f32>(v122.x) - v17));
					let v124 = (v21 * (bitcast<f32>(v122.y) - v18));
					let v125 = (v21 * (bitcast<f32>(v122.z) - v19));
					let v126 = max((1f - (((v123 * v123) + (v124 * v124)) + (v125 * v125))), 0f);
					let v127 = (v126 * v126);
					let v128 = v14 + v82;
					let v129 = point_[v128];
					let v130 = (v21 * (bitcast<f32>(v129.x) - v17));
					let v131 = (v21 * (bitcast<f32>(v129.y) - v18));
					let v132 = (v21 * (bitcast<f32>(v129.z) - v19));
					let v133 = max((1f - (((v130 * v130) + (v131 * v131)) + (v132 * v132))), 0f);
					let v134 = (v133 * v133);
					let v135 = v14 + v83;
					let v136 = point_[v135];
					let v137 = (v21 * (bitcast<f32>(v136.x) - v17));
					let v138 = (v21 * (bitcast<f32>(v136.y) - v18));
					let v139 = (v21 * (bitcast<f32>(v136.z) - v19));
					let v140 = max((1f - (((v137 * v137) + (v138 * v138)) + (v139 * v139))), 0f);
					let v141 = (v140 * v140);
					let v142 = ((((((v68 + (v105 * v106)) + (v112 * v113)) + (v119 * v120)) + (v126 * v127)) + (v133 * v134)) + (v140 * v141));
					let v143 = ((((((v69 + (v102 * v106)) + (v109 * v113)) + (v116 * v120)) + (v123 * v127)) + (v130 * v134)) + (v137 * v141));
					let v144 = ((((((v70 + (v103 * v106)) + (v110 * v113)) + (v117 * v120)) + (v124 * v127)) + (v131 * v134)) + (v138 * v141));
					let v145 = ((((((v71 + (v104 * v106)) + (v111 * v113)) + (v118 * v120)) + (v125 * v127)) + (v132 * v134)) + (v139 * v141));
					if v86 {
						v56 = v142;
						v57 = v143;
						v58 = v144;
						v59 = v145;
						v60 = v84;
						break;
					}
					else {
						v45 = v87;
						v46 = v88;
						v47 = v89;
						v48 = v90;
						v49 = v84;
						v50 = (v66 + 1u);
						v51 = v91;
						v52 = v142;
						v53 = v143;
						v54 = v144;
						v55 = v145;
						continue;
					}
				}
				v38 = v60;
				v39 = v56;
				v40 = v57;
				v41 = v58;
				v42 = v59;
			}
			let v146 = (v39 + (1f - f32(i32((v38 - v25)))));
			let v147 = (v20 * 3.2f);
			var v148 = 0u;
			if (signature_[8u].z != 0u) {
				let v149 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v150 = bitcast<f32>(signature_[6u].z);
				let v151 = bitcast<f32>(signature_[6u].w);
				let v152 = bitcast<f32>(signature_[7u].x);
				let v153 = (((v150 * v150) + (v151 * v151)) + (v152 * v152));
				var v154 = f32();
				var v155 = f32();
				var v156 = f32();
				var v157 = f32();
				var v158 = f32();
				var v159 = f32();
				var v160 = f32();
				var v161 = f32();
				var v162 = f32();
				var v163 = true;
				if (!((abs(v149) * v153) < 1e-20f)) {
					let v164 = sqrt(v153);
					let v165 = (v164 * (-v149));
					let v166 = (1f / v164);
					let v167 = (v150 * v166);
					let v168 = (v151 * v166);
					let v169 = (v152 * v166);
					let v170 = (abs(v165) < 0.03f);
					var v171 = f32();
					var v172 = true;
					if (!v170) {
						v171 = sin(v165);
						v172 = false;
					}
					var v173 = v171;
					if v172 {
						v173 = (v165 * (1f - ((v165 * v165) / 6f)));
					}
					let v174 = select((1f - cos(v165)), (v165 * (v173 * 0.5f)), v170);
					let v175 = bitcast<f32>(signature_[2u].w);
					let v176 = bitcast<f32>(signature_[3u].x);
					let v177 = bitcast<f32>(signature_[3u].y);
					let v178 = ((v168 * v177) - (v169 * v176));
					let v179 = ((v169 * v175) - (v167 * v177));
					let v180 = ((v167 * v176) - (v168 * v175));
					let v181 = bitcast<f32>(signature_[3u].z);
					let v182 = bitcast<f32>(signature_[3u].w);
					let v183 = bitcast<f32>(signature_[4u].x);
					let v184 = ((v168 * v183) - (v169 * v182));
					let v185 = ((v169 * v181) - (v167 * v183));
					let v186 = ((v167 * v182) - (v168 * v181));
					let v187 = bitcast<f32>(signature_[4u].y);
					let v188 = bitcast<f32>(signature_[4u].z);
					let v189 = bitcast<f32>(signature_[4u].w);
					let v190 = ((v168 * v189) - (v169 * v188));
					let v191 = ((v169 * v187) - (v167 * v189));
					let v192 = ((v167 * v188) - (v168 * v187));
					v154 = ((v189 + (v173 * v192)) + (v174 * ((v167 * v191) - (v168 * v190))));
					v155 = ((v188 + (v173 * v191)) + (v174 * ((v169 * v190) - (v167 * v192))));
					v156 = ((v187 + (v173 * v190)) + (v174 * ((v168 * v192) - (v169 * v191))));
					v157 = ((v183 + (v173 * v186)) + (v174 * ((v167 * v185) - (v168 * v184))));
					v158 = ((v182 + (v173 * v185)) + (v174 * ((v169 * v184) - (v167 * v186))));
					v159 = ((v181 + (v173 * v184)) + (v174 * ((v168 * v186) - (v169 * v185))));
					v160 = ((v175 + (v173 * v178)) + (v174 * ((v168 * v180) - (v169 * v179))));
					v161 = ((v176 + (v173 * v179)) + (v174 * ((v169 * v178) - (v167 * v180))));
					v162 = ((v177 + (v173 * v180)) + (v174 * ((v167 * v179) - (v168 * v178))));
					v163 = false;
				}
				var v193 = v162;
				var v194 = v161;
				var v195 = v160;
				var v196 = v159;
				var v197 = v158;
				var v198 = v157;
				var v199 = v156;
				var v200 = v155;
				var v201 = v154;
				if v163 {
					v193 = bitcast<f32>(signature_[3u].y);
					v194 = bitcast<f32>(signature_[3u].x);
					v195 = bitcast<f32>(signature_[2u].w);
					v196 = bitcast<f32>(signature_[3u].z);
					v197 = bitcast<f32>(signature_[3u].w);
					v198 = bitcast<f32>(signature_[4u].x);
					v199 = bitcast<f32>(signature_[4u].y);
					v200 = bitcast<f32>(signature_[4u].z);
					v201 = bitcast<f32>(signature_[4u].w);
				}
				let v202 = (v17 - (bitcast<f32>(signature_[5u].x) - (v149 * bitcast<f32>(signature_[5u].w))));
				let v203 = (v18 - (bitcast<f32>(signature_[5u].y) - (v149 * bitcast<f32>(signature_[6u].x))));
				let v204 = (v19 - (bitcast<f32>(signature_[5u].z) - (v149 * bitcast<f32>(signature_[6u].y))));
				let v205 = (((v195 * v202) + (v194 * v203)) + (v193 * v204));
				let v206 = (((v196 * v202) + (v197 * v203)) + (v198 * v204));
				let v207 = (((v199 * v202) + (v200 * v203)) + (v201 * v204));
				let v208 = (bitcast<f32>(signature_[7u].y) - v147);
				let v209 = (bitcast<f32>(signature_[7u].z) - v147);
				let v210 = (bitcast<f32>(signature_[7u].w) - v147);
				var v211 = 0u;
				if (max(max((abs(v205) - v208), (abs(v206) - v209)), (abs(v207) - v210)) > 0f) {
					let v212 = ((((select(0u, 2u, (v206 > v209)) | u32((v206 < (-v209)))) << 2u) | (select(0u, 2u, (v205 > v208)) | u32((v205 < (-v208))))) | ((select(0u, 2u, (v207 > v210)) | u32((v207 < (-v210)))) << 4u));
					v211 = v212;
				}
				v148 = v211;
			}
			let v213 = signature_[18u].z;
			var v214 = 0u;
			var v215 = 0u;
			var v216 = 0u;
			if (signature_[18u].w != 0u) {
				let v217 = v213 * 2u + v6;
				let v218 = signature_[19u].x;
				let v219 = v218 + v6 * 2u;
				let v220 = nearby_[v217];
				v214 = v220.x;
				v215 = v32;
				v216 = v219;
			}
			var v221 = v146;
			var v222 = v42;
			var v223 = v41;
			var v224 = v40;
			if ((v214 | v148) != 0u) {
				var v225 = 0u;
				if (v148 != 0u) {
					let v226 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v227 = bitcast<f32>(signature_[6u].z);
					let v228 = bitcast<f32>(signature_[6u].w);
					let v229 = bitcast<f32>(signature_[7u].x);
					let v230 = (((v227 * v227) + (v228 * v228)) + (v229 * v229));
					var v231 = f32();
					var v232 = f32();
					var v233 = f32();
					var v234 = f32();
					var v235 = f32();
					var v236 = f32();
					var v237 = f32();
					var v238 = f32();
					var v239 = f32();
					var v240 = true;
					if (!((abs(v226) * v230) < 1e-20f)) {
						let v241 = sqrt(v230);
						let v242 = (v241 * (-v226));
						let v243 = (1f / v241);
						let v244 = (v227 * v243);
						let v245 = (v228 * v243);
						let v246 = (v229 * v243);
						let v247 = (abs(v242) < 0.03f);
						var v248 = f32();
						var v249 = true;
						if (!v247) {
							v248 = sin(v242);
							v249 = false;
						}
						var v250 = v248;
						if v249 {
							v250 = (v242 * (1f - ((v242 * v242) / 6f)));
						}
						let v251 = select((1f - cos(v242)), (v242 * (v250 * 0.5f)), v247);
						let v252 = bitcast<f32>(signature_[2u].w);
						let v253 = bitcast<f32>(signature_[3u].x);
						let v254 = bitcast<f32>(signature_[3u].y);
						let v255 = ((v245 * v254) - (v246 * v253));
						let v256 = ((v246 * v252) - (v244 * v254));
						let v257 = ((v244 * v253) - (v245 * v252));
						let v258 = bitcast<f32>(signature_[3u].z);
						let v259 = bitcast<f32>(signature_[3u].w);
						let v260 = bitcast<f32>(signature_[4u].x);
						let v261 = ((v245 * v260) - (v246 * v259));
						let v262 = ((v246 * v258) - (v244 * v260));
						let v263 = ((v244 * v259) - (v245 * v258));
						let v264 = bitcast<f32>(signature_[4u].y);
						let v265 = bitcast<f32>(signature_[4u].z);
						let v266 = bitcast<f32>(signature_[4u].w);
						let v267 = ((v245 * v266) - (v246 * v265));
						let v268 = ((v246 * v264) - (v244 * v266));
						let v269 = ((v244 * v265) - (v245 * v264));
						v231 = ((v266 + (v250 * v269)) + (v251 * ((v244 * v268) - (v245 * v267))));
						v232 = ((v265 + (v250 * v268)) + (v251 * ((v246 * v267) - (v244 * v269))));
						v233 = ((v264 + (v250 * v267)) + (v251 * ((v245 * v269) - (v246 * v268))));
						v234 = ((v260 + (v250 * v263)) + (v251 * ((v244 * v262) - (v245 * v261))));
						v235 = ((v259 + (v250 * v262)) + (v251 * ((v246 * v261) - (v244 * v263))));
						v236 = ((v258 + (v250 * v261)) + (v251 * ((v245 * v263) - (v246 * v262))));
						v237 = ((v252 + (v250 * v255)) + (v251 * ((v245 * v257) - (v246 * v256))));
						v238 = ((v253 + (v250 * v256)) + (v251 * ((v246 * v255) - (v244 * v257))));
						v239 = ((v254 + (v250 * v257)) + (v251 * ((v244 * v256) - (v245 * v255))));
						v240 = false;
					}
					var v270 = v239;
					var v271 = v238;
					var v272 = v237;
					var v273 = v236;
					var v274 = v235;
					var v275 = v234;
					var v276 = v233;
					var v277 = v232;
					var v278 = v231;
					if v240 {
						v270 = bitcast<f32>(signature_[3u].y);
						v271 = bitcast<f32>(signature_[3u].x);
						v272 = bitcast<f32>(signature_[2u].w);
						v273 = bitcast<f32>(signature_[3u].z);
						v274 = bitcast<f32>(signature_[3u].w);
						v275 = bitcast<f32>(signature_[4u].x);
						v276 = bitcast<f32>(signature_[4u].y);
						v277 = bitcast<f32>(signature_[4u].z);
						v278 = bitcast<f32>(signature_[4u].w);
					}
					let v279 = (v17 - (bitcast<f32>(signature_[5u].x) - (v226 * bitcast<f32>(signature_[5u].w))));
					let v280 = (v18 - (bitcast<f32>(signature_[5u].y) - (v226 * bitcast<f32>(signature_[6u].x))));
					let v281 = (v19 - (bitcast<f32>(signature_[5u].z) - (v226 * bitcast<f32>(signature_[6u].y))));
					let v282 = (((v272 * v279) + (v271 * v280)) + (v270 * v281));
					let v283 = (((v273 * v279) + (v274 * v280)) + (v275 * v281));
					let v284 = (((v276 * v279) + (v277 * v280)) + (v278 * v281));
					let v285 = bitcast<f32>(signature_[7u].y);
					let v286 = bitcast<f32>(signature_[7u].z);
					let v287 = bitcast<f32>(signature_[7u].w);
					var v288 = v148;
					var v289 = 0u;
					var v290 = u32();
					loop {
						let v291 = v288;
						let v292 = v289;
						let v293 = countTrailingZeros(v291);
						let v294 = select(0f, 1f, (v293 < 2u));
						let v295 = select(0f, 1f, ((v293 & 30u) == 2u));
						let v296 = select(0f, 1f, (v293 > 3u));
						let v297 = ((v293 & 1u) == 0u);
						let v298 = select((-v296), v296, v297);
						let v299 = select((-v295), v295, v297);
						let v300 = select((-v294), v294, v297);
						let v301 = (((v287 * v296) + ((v285 * v294) + (v286 * v295))) + ((v284 * v298) + ((v282 * v300) + (v283 * v299))));
						let v302 = ((v276 * v298) + ((v272 * v300) + (v273 * v299)));
						let v303 = ((v277 * v298) + ((v271 * v300) + (v274 * v299)));
						let v304 = ((v278 * v298) + ((v270 * v300) + (v275 * v299)));
						var v305 = 0u;
						if (v292 != 0u) {
							var v306 = v292;
							var v307 = u32();
							loop {
								let v308 = v306;
								let v309 = (v308 + 4294967295u);
								let v310 = v309 * 2u;
								let v311 = stack[v310 * 4u + 4u];
								var v312 = v308;
								var v313 = true;
								if (bitcast<f32>(v311) > v301) {
									if (v308 < 5u) {
										let v314 = v308 * 2u;
										let v315 = stack[v310 * 4u + 1u];
										let v316 = stack[v310 * 4u + 2u];
										let v317 = stack[v310 * 4u + 3u];
										let v318 = stack[v310 * 4u + 4u];
										let v319 = stack[v310 * 4u + 5u];
										let v320 = stack[v310 * 4u + 6u];
										let v321 = stack[v310 * 4u + 7u];
										let v322 = stack[v310 * 4u + 8u];
										stack[v314 * 4u + 1u] = v315;
										stack[v314 * 4u + 2u] = v316;
										stack[v314 * 4u + 3u] = v317;
										stack[v314 * 4u + 4u] = v318;
										stack[v314 * 4u + 5u] = v319;
										stack[v314 * 4u + 6u] = v320;
										stack[v314 * 4u + 7u] = v321;
										stack[v314 * 4u + 8u] = v322;
									}
									v312 = 0u;
									v313 = (v309 == 0u);
								}
								if v313 {
									v307 = v312;
									break;
								}
								else {
									v306 = v309;
									continue;
								}
							}
							v305 = v307;
						}
						if (v305 < 5u) {
							let v323 = v305 * 2u;
							stack[v323 * 4u + 1u] = bitcast<u32>(v302);
							stack[v323 * 4u + 2u] = bitcast<u32>(v303);
							stack[v323 * 4u + 3u] = bitcast<u32>(v304);
							stack[v323 * 4u + 4u] = bitcast<u32>(v301);
							stack[v323 * 4u + 5u] = 1065353216u;
							stack[v323 * 4u + 6u] = 4294967295u;
							stack[v323 * 4u + 7u] = 0u;
							stack[v323 * 4u + 8u] = 2137108966u;
						}
						let v324 = (min(v292, 4u) + 1u);
						let v325 = ((v291 + 4294967295u) & v291);
						if (v325 == 0u) {
							v290 = v324;
							break;
						}
						else {
							v288 = v325;
							v289 = v324;
							continue;
						}
					}
					v225 = v290;
				}
				var v326 = v225;
				if (v214 != 0u) {
					let v327 = (v214 != 1u);
					let v328 = signature_[13u].x;
					var v329 = 0u;
					var v330 = v225;
					var v331 = u32();
					loop {
						let v332 = v329;
						let v333 = v330;
						let v334 = v216 + (v332 * v215) * 2u;
						let v335 = contacts_[v334];
						let v336 = bitcast<f32>(v335.x);
						let v337 = bitcast<f32>(v335.y);
						let v338 = bitcast<f32>(v335.z);
						let v339 = bitcast<f32>(v335.w);
						let v340 = contacts_[v334 + 1u];
						let v341 = bitcast<f32>(v340.x);
						let v342 = bitcast<f32>(v340.y);
						let v343 = bitcast<f32>(v340.z);
						let v344 = (v340.w & 4095u);
						var v345 = 0f;
						if v327 {
							let v346 = v328 + v344 * 27u;
							let v347 = colliders_[v346 + 26u];
							v345 = ((bitcast<f32>(v347.y) + bitcast<f32>(v347.z)) + bitcast<f32>(v347.w));
						}
						let v348 = (v340.w >> 12u);
						let v349 = (((v341 * v341) + (v342 * v342)) + (v343 * v343));
						let v350 = (v349 > 0f);
						let v351 = (((v336 * v341) + (v337 * v342)) + (v338 * v343));
						let v352 = ((v351 < 0f) & ((v351 * v351) > (v349 * 0.85f)));
						let v353 = select(3e+38f, v345, (v345 > 0f));
						var v354 = 0u;
						if (v333 != 0u) {
							var v355 = v333;
							var v356 = u32();
							loop {
								let v357 = v355;
								let v358 = (v357 + 4294967295u);
								let v359 = v358 * 2u;
								let v360 = stack[v359 * 4u + 4u];
								var v361 = v357;
								var v362 = true;
								if (bitcast<f32>(v360) > v339) {
									if (v357 < 5u) {
										let v363 = v357 * 2u;
										let v364 = stack[v359 * 4u + 1u];
										let v365 = stack[v359 * 4u + 2u];
										let v366 = stack[v359 * 4u + 3u];
										let v367 = stack[v359 * 4u + 4u];
										let v368 = stack[v359 * 4u + 5u];
										let v369 = stack[v359 * 4u + 6u];
										let v370 = stack[v359 * 4u + 7u];
										let v371 = stack[v359 * 4u + 8u];
										stack[v363 * 4u + 1u] = v364;
										stack[v363 * 4u + 2u] = v365;
										stack[v363 * 4u + 3u] = v366;
										stack[v363 * 4u + 4u] = v367;
										stack[v363 * 4u + 5u] = v368;
										stack[v363 * 4u + 6u] = v369;
										stack[v363 * 4u + 7u] = v370;
										stack[v363 * 4u + 8u] = v371;
									}
									v361 = 0u;
									v362 = (v358 == 0u);
								}
								if v362 {
									v356 = v361;
									break;
								}
								else {
									v355 = v358;
									continue;
								}
							}
							v354 = v356;
						}
						if (v354 < 5u) {
							let v372 = v354 * 2u;
							stack[v372 * 4u + 1u] = bitcast<u32>(v336);
							stack[v372 * 4u + 2u] = bitcast<u32>(v337);
							stack[v372 * 4u + 3u] = bitcast<u32>(v338);
							stack[v372 * 4u + 4u] = bitcast<u32>(v339);
							stack[v372 * 4u + 5u] = 1065353216u;
							stack[v372 * 4u + 6u] = v344;
							stack[v372 * 4u + 7u] = ((select(0u, 1048576u, v350) | v348) | select(0u, 2097152u, v352));
							stack[v372 * 4u + 8u] = bitcast<u32>(v353);
						}
						let v373 = (min(v333, 4u) + 1u);
						let v374 = (v332 + 1u);
						if (v374 == v214) {
							v331 = v373;
							break;
						}
						else {
							v329 = v374;
							v330 = v373;
							continue;
						}
					}
					v326 = v331;
				}
				let v375 = (v326 > 1u);
				if ((v214 != 0u) & v375) {
					var v376 = 0u;
					loop {
						let v377 = v376;
						let v378 = v377 * 2u;
						let v379 = stack[v378 * 4u + 4u];
						stack[v377 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v379));
						let v380 = stack[v378 * 4u + 1u];
						let v381 = stack[v378 * 4u + 2u];
						let v382 = stack[v378 * 4u + 3u];
						stack[v377 * 4u + 42u] = v380;
						stack[v377 * 4u + 43u] = v381;
						stack[v377 * 4u + 44u] = v382;
						let v383 = (v377 + 1u);
						if (v383 == v326) {
							break;
						}
						else {
							v376 = v383;
							continue;
						}
					}
					let v384 = stack[41u];
					let v385 = bitcast<f32>(v384);
					var v386 = 0u;
					loop {
						let v387 = v386;
						let v388 = stack[v387 * 4u + 41u];
						let v389 = stack[v387 * 4u + 42u];
						let v390 = bitcast<f32>(v389);
						let v391 = stack[v387 * 4u + 43u];
						let v392 = bitcast<f32>(v391);
						let v393 = stack[v387 * 4u + 44u];
						let v394 = bitcast<f32>(v393);
						var v395 = v394;
						var v396 = v392;
						var v397 = v390;
						var v398 = bitcast<f32>(v388);
						var v399 = 0u;
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						var v403 = f32();
						loop {
							let v404 = v395;
							let v405 = v396;
							let v406 = v397;
							let v407 = v398;
							let v408 = v399;
							let v409 = stack[v408 * 4u + 42u];
							let v410 = bitcast<f32>(v409);
							let v411 = stack[v408 * 4u + 43u];
							let v412 = bitcast<f32>(v411);
							let v413 = stack[v408 * 4u + 44u];
							let v414 = bitcast<f32>(v413);
							let v415 = min(max((((((v390 * v410) + (v392 * v412)) + (v394 * v414)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v416 = v407;
							var v417 = v406;
							var v418 = v405;
							var v419 = v404;
							if (!((v408 == v387) | (v415 == 0f))) {
								let v420 = stack[v408 * 4u + 41u];
								let v421 = bitcast<f32>(v420);
								let v422 = (max((v385 * (1f - (((v406 * v410) + (v405 * v412)) + (v404 * v414)))), 0f) + 1e-09f);
								let v423 = min(max(((((v407 - v421) * 0.5f) / v422) + 0.5f), 0f), 1f);
								let v424 = (v415 * v423);
								let v425 = (v406 + ((v410 - v406) * v424));
								let v426 = (v405 + ((v412 - v405) * v424));
								let v427 = (v404 + ((v414 - v404) * v424));
								let v428 = inverseSqrt((((v427 * v427) + ((v425 * v425) + (v426 * v426))) + 1e-30f));
								v416 = (v407 + (v424 * ((v421 - v407) - (v422 * (1f - v423)))));
								v417 = (v428 * v425);
								v418 = (v428 * v426);
								v419 = (v428 * v427);
							}
							let v429 = (v408 + 1u);
							if (v429 == v326) {
								v400 = v416;
								v401 = v417;
								v402 = v418;
								v403 = v419;
								break;
							}
							else {
								v395 = v419;
								v396 = v418;
								v397 = v417;
								v398 = v416;
								v399 = v429;
								continue;
							}
						}
						let v430 = v387 * 2u;
						stack[v430 * 4u + 4u] = bitcast<u32>(v400);
						stack[v430 * 4u + 1u] = bitcast<u32>(v401);
						stack[v430 * 4u + 2u] = bitcast<u32>(v402);
						stack[v430 * 4u + 3u] = bitcast<u32>(v403);
						let v431 = (v387 + 1u);
						if (v431 == v326) {
							break;
						}
						else {
							v386 = v431;
							continue;
						}
					}
				}
				if v375 {
					var v432 = 1u;
					loop {
						let v433 = v432;
						let v434 = v433 * 2u;
						let v435 = stack[v434 * 4u + 5u];
						let v436 = stack[v434 * 4u + 1u];
						let v437 = bitcast<f32>(v436);
						let v438 = stack[v434 * 4u + 2u];
						let v439 = bitcast<f32>(v438);
						let v440 = stack[v434 * 4u + 3u];
						let v441 = bitcast<f32>(v440);
						var v442 = bitcast<f32>(v435);
						var v443 = 0u;
						var v444 = f32();
						loop {
							let v445 = v442;
							let v446 = v443;
							let v447 = v446 * 2u;
							let v448 = stack[v447 * 4u + 1u];
							let v449 = stack[v447 * 4u + 2u];
							let v450 = stack[v447 * 4u + 3u];
							let v451 = (v445 * (1f - min(max((((((v437 * bitcast<f32>(v448)) + (v439 * bitcast<f32>(v449))) + (v441 * bitcast<f32>(v450))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v452 = (v446 + 1u);
							if (v452 == v433) {
								v444 = v451;
								break;
							}
							else {
								v442 = v451;
								v443 = v452;
								continue;
							}
						}
						stack[v434 * 4u + 5u] = bitcast<u32>(v444);
						let v453 = (v433 + 1u);
						if (v453 == v326) {
							break;
						}
						else {
							v432 = v453;
							continue;
						}
					}
				}
				var v454 = v146;
				var v455 = v42;
				var v456 = v41;
				var v457 = v40;
				if (v326 != 0u) {
					let v458 = (signature_[2u].z == 0u);
					let v459 = select(0.9087009f, 1.5325383f, v458);
					let v460 = select(0.6265096f, 1.20229f, v458);
					var v461 = 0u;
					var v462 = v146;
					var v463 = v42;
					var v464 = v41;
					var v465 = v40;
					var v466 = f32();
					var v467 = f32();
					var v468 = f32();
					var v469 = f32();
					loop {
						let v470 = v461;
						let v471 = v462;
						let v472 = v463;
						let v473 = v464;
						let v474 = v465;
						let v475 = v470 * 2u;
						let v476 = stack[v475 * 4u + 1u];
						let v477 = stack[v475 * 4u + 2u];
						let v478 = stack[v475 * 4u + 3u];
						let v479 = stack[v475 * 4u + 4u];
						let v480 = stack[v475 * 4u + 5u];
						let v481 = bitcast<f32>(v480);
						let v482 = min(max(((1.25f - ((bitcast<f32>(v479) * 0.5f) / v20)) * 1.3333334f), 0f), 1f);
						let v483 = (v471 + (v482 * ((v459 * v481) * v482)));
						let v484 = (v482 * ((v460 * v481) * v482));
						let v485 = (v474 - (bitcast<f32>(v476) * v484));
						let v486 = (v473 - (bitcast<f32>(v477) * v484));
						let v487 = (v472 - (bitcast<f32>(v478) * v484));
						let v488 = (v470 + 1u);
						if (v488 == v326) {
							v466 = v483;
							v467 = v485;
							v468 = v486;
							v469 = v487;
							break;
						}
						else {
							v461 = v488;
							v462 = v483;
							v463 = v487;
							v464 = v486;
							v465 = v485;
							continue;
						}
					}
					v454 = v466;
					v455 = v469;
					v456 = v468;
					v457 = v467;
				}
				v221 = v454;
				v222 = v455;
				v223 = v456;
				v224 = v457;
			}
			let v489 = (signature_[2u].z == 0u);
			let v490 = select(1.5961447f, 0.83174604f, v489);
			let v491 = (v224 * v490);
			let v492 = (v223 * v490);
			let v493 = (v222 * v490);
			let v494 = ((v493 * v493) + ((v491 * v491) + (v492 * v492)));
			var v495 = v491;
			var v496 = v492;
			var v497 = v493;
			if (v494 > 2.25f) {
				let v498 = (inverseSqrt(v494) * 1.5f);
				v495 = (v491 * v498);
				v496 = (v492 * v498);
				v497 = (v493 * v498);
			}
			let v499 = bitcast<f32>(materials_[v13 + 1u].z);
			let v500 = signature_[19u].z;
			let v501 = v500 + v6;
			color_field_[v501] = vec4u(bitcast<u32>((v495 * v499)), bitcast<u32>((v496 * v499)), bitcast<u32>((v497 * v499)), bitcast<u32>((max((1.12f - (v221 * select(0.2613233f, 0.1451009f, v489))), 0f) * v499)));
		}
	}
}
